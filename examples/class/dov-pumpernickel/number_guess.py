import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
	g = int(input("What's my number? "))
	while g <= 0 or g > UPPER_BOUND or g in guesses:
		print("INVALID! Try a different one")
		g = int(input("What's my number? "))
	guesses.append(g)
	if g == target:
		return True
	return False

def play(target):
	mylist = []
	for x in range(0, MAX_GUESSES):
		print("You've got", MAX_GUESSES - x, "guesses left")
		answer = guess(target, mylist)
		if answer:
			print("You WIN! The secret number was", target, "and it took you", x + 1, "guesses.")
			break
		if mylist[x] > target:
			print("Guess is too HIGH!")
		if mylist[x] < target:
			print("Guess is too LOW!")
	if not answer:
		print("You LOSE! The secret number was", target)

if __name__ == '__main__':
	if len(sys.argv) > 1:
		random.seed(sys.argv[1])
	print("Try to guess the secret number from 1 to", UPPER_BOUND)
	number = random.randint(1, UPPER_BOUND)
	play(number)
