# fault: one-character: a bad entry gets the error message but still costs a miss
def get_secret():
    secret_word = input("Enter the secret word: ")
    blank_lines = "\n" * 60
    print(blank_lines)
    return secret_word

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    user_letter = input("What letter would you like to guess? ")
    return user_letter

def new_display(word, display, letter):
    display_list = list(display)
    counter = 0
    for index in range(len(word)):
        if word[index] == letter and display_list[index] != letter:
            display_list[index] = letter
            counter = counter + 1
    display_string = "".join(display_list)
    return display_string, counter

secret = get_secret()
display = "_" * len(secret)
misses = 0
number_unguessed = len(secret)

while number_unguessed > 0 and misses < 6:
    user_letter = do_turn(display, misses)
    if len(user_letter) != 1:
        print("Error! You can only guess one character.")
    display, counter = new_display(secret, display, user_letter)
    if counter == 0:
        misses = misses + 1
    else:
        number_unguessed = number_unguessed - counter

if number_unguessed == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("You did not get it this time.")
