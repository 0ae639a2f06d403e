# fault: new-display: assigns to a position of a string, and crashes on any right letter
def get_secret():
	w = input("Enter the secret word: ")
	print("\n" * 60)
	return w

def do_turn(display, misses):
	print("Word so far:", display)
	print("Misses:", misses)
	a = input("What letter would you like to guess? ")
	while (len(a) != 1):
		print("Error, need one character")
		a = input("What letter would you like to guess? ")
	return a

def new_display(word, display, letter):
	changed = 0
	for i in range(len(word)):
		if (word[i] == letter and display[i] == "_"):
			display[i] = letter
			changed += 1
	return display, changed

if __name__ == '__main__':
	secret = get_secret()
	display = "_" * len(secret)
	misses = 0
	unguessed = len(secret)
	while (unguessed > 0 and misses < 6):
		a = do_turn(display, misses)
		display, changed = new_display(secret, display, a)
		unguessed -= changed
		if (changed == 0):
			misses += 1
	if (misses < 6):
		print("You guessed the secret correctly:", secret)
	else:
		print("You lost the game")
