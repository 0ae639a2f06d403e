print("H A N G M A N")

def get_secret():
    mystery = input("Enter the secret word: ")
    print("\n" * 60)
    return mystery

max_misses = 6

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    my_letter = input("What letter would you like to guess? ")
    while my_letter == "" or len(my_letter) >= 2:
        print("Hey, that isn't one letter!")
        my_letter = input("What letter would you like to guess? ")
    return my_letter

def new_display(word, display, letter):
    answer = []
    score = 0
    for i in range(len(word)):
        answer.append(display[i])
        if word[i] == letter and answer[i] == "_":
            answer[i] = letter
            score += 1
    return "".join(answer), score

# main program
secret = get_secret()
display = "_" * len(secret)
blanks_left = len(secret)
misses = 0

while misses < max_misses and blanks_left > 0:
    my_letter = do_turn(display, misses)
    display, score = new_display(secret, display, my_letter)
    if score != 0:
        blanks_left -= score
    elif my_letter not in display:
        misses += 1

if blanks_left == 0:
    print("You guessed the secret correctly: " + secret)
else:
    print("You lose with " + misses + " wrong letters. The word was " + secret)
