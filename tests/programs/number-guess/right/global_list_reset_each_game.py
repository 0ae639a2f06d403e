from random import *
import sys
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES
guesses = []
last = 0

def guess(target, guesses):
	global last
	while True:
		x = input('GUESS: ')
		try:
			x = int(x)
		except ValueError:
			print('INVALID! NOT A NUMBER')
			continue
		if x >= 1 and x <= UPPER_BOUND and not x in guesses:
			last = x
			guesses.append(x)
			return x == target
		print('INVALID! PICK ANOTHER')

def play(target):
	guesses.clear()
	lives = MAX_GUESSES
	while lives > 0:
		print('YOU HAVE', lives, 'LIVES')
		lives = lives - 1
		if guess(target, guesses) == True:
			print('YOU WIN!!! THE SECRET NUMBER WAS', target, 'AND IT TOOK YOU', MAX_GUESSES - lives, 'GUESSES')
			quit()
		elif last > target:
			print('TOO HIGH!!!')
		else:
			print('TOO LOW!!!')
	print('YOU LOSE!!! THE SECRET NUMBER WAS', target)
	quit()

if __name__ == '__main__':
	if len(sys.argv) > 1:
		seed(sys.argv[1])
	print('TRY TO GUESS THE SECRET NUMBER FROM 1 TO', UPPER_BOUND)
	play(randint(1, UPPER_BOUND))
