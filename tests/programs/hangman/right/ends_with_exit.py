import sys

def get_secret():
	sec = input("Enter the secret word: ")
	for n in range(0, 60):
		print("")
	return(sec)

def do_turn(display, misses):
	print("WORD SO FAR: " + display)
	print("MISSES: " + str(misses))
	let = input("WHAT LETTER WOULD YOU LIKE TO GUESS? ")
	return(let)

def new_display(word, display, letter):
	arr = list(display)
	num = 0
	for n in range(0, len(arr)):
		if (word[n] == letter):
			if (arr[n] == "_"):
				arr[n] = letter
				num += 1
	return("".join(arr), num)

secret = get_secret()
display = "_" * len(secret)
misses = 0
unguessed = len(secret)

while (True):
	let = do_turn(display, misses)
	if (len(let) != 1):
		print("BAD INPUT. ONE CHARACTER.")
	elif (let in secret):
		display, num = new_display(secret, display, let)
		unguessed -= num
		if (unguessed == 0):
			print("YOU GUESSED THE SECRET CORRECTLY: " + secret)
			exit()
	else:
		misses += 1
		if (misses == 6):
			print("YOU ARE DEAD.")
			sys.exit(0)
