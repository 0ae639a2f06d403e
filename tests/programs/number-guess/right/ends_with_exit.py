import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
	while(True):
		try:
			userNum = int(input("Enter number:"))
		except ValueError:
			userNum = -1
		if(userNum < 1 or userNum > UPPER_BOUND):
			print("INVALID! Bad input.")
		elif(userNum in guesses):
			print("INVALID! Duplicate input.")
		else:
			guesses.append(userNum)
			if(userNum == target):
				return(True)
			return(False)

def play(target):
	arr = []
	i = 0
	while(True):
		print("Remaining guesses: " + str(MAX_GUESSES - i))
		if(guess(target, arr)):
			print("You WIN! The secret number was " + str(target) + " and it took you " + str(i + 1) + " guesses.")
			exit()
		if(arr[i] > target):
			print("Guess is too HIGH!")
		else:
			print("Guess is too LOW!")
		i += 1
		if(i >= MAX_GUESSES):
			print("You LOSE! The secret number was " + str(target) + ".")
			quit()

if __name__ == '__main__':
	if len(sys.argv) > 1:
		random.seed(sys.argv[1])
	print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
	r = random.randint(1, UPPER_BOUND)
	play(r)
