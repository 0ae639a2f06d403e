def get_secret():
    given = input("Enter the secret word: ")
    print("\n" * 60)
    return given

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    guess = input("What letter would you like to guess? ")
    return guess

def new_display(word, display, letter):
    temp = ""
    counter = 0
    for i in range(len(word)):
        if letter == word[i] and "_" == display[i]:
            temp = temp + word[i]
            counter = counter + 1
        else:
            temp = temp + display[i]
    return temp, counter

given = get_secret()
screen = "_" * len(given)
rest = len(given)
wrongs = 0

while wrongs < 6:
    guess = do_turn(screen, wrongs)
    if len(guess) == 1:
        screen, counter = new_display(given, screen, guess)
        rest = rest - counter
        if guess not in given:
            wrongs = wrongs + 1
        elif rest == 0:
            print("You guessed the secret correctly:", given)
    else:
        print("Enter one letter only")

if rest > 0:
    print("You could not find it. The word is", given)
