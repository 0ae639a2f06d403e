MAX_MISSES = 6
SCROLL_LINES = 60


def instructions():
    print("Welcome to Hangman!")
    print("Each turn, the line 'Word so far:' shows the letters you have found,")
    print("and the line 'Misses:' counts your wrong letters. At 6 misses you lose.")
    print("If you win, you will see 'You guessed the secret correctly:' and the word.")
    print()


def get_secret():
    answer = input("Enter the secret word: ")
    count = 0
    while count < SCROLL_LINES:
        print()
        count += 1
    return answer


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    valid = False
    while not valid:
        response = input("What letter would you like to guess? ")
        valid = len(response) == 1
        if not valid:
            print("Invalid entry. Enter a single character.")
    return response


def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if display[position] == "_" and letter == word[position]:
            result = result + word[position]
            replaced = replaced + 1
        else:
            result = result + display[position]
    return result, replaced


def main():
    instructions()
    secret = get_secret()
    display = len(secret) * "_"
    wrong_letters = []
    misses = 0
    letters_remaining = len(secret)
    while letters_remaining > 0 and misses < MAX_MISSES:
        response = do_turn(display, misses)
        display, replaced = new_display(secret, display, response)
        letters_remaining = letters_remaining - replaced
        if response not in secret and response not in wrong_letters:
            wrong_letters.append(response)
            misses = len(wrong_letters)
    if letters_remaining == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("You did not guess the secret correctly. It was:", secret)


if __name__ == '__main__':
    main()
