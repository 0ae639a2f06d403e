# Elio - hangman

def get_secret():
    secret = input("Enter the secret word: ")
    blank_lines = "\n" * 60
    print(blank_lines)
    return secret

def do_turn(display, misses):
    letter = ""
    while len(letter) != 1:
        print("Word so far:", display)
        print("Misses:", misses)
        letter = input("What letter would you like to guess? ")
        if len(letter) != 1:
            print("Only a single character is accepted")
    return letter

def new_display(word, display, letter):
    count = 0
    for p in range(len(word)):
        if word[p] == letter and display[p] == "_":
            display = display[:p] + letter + display[p+1:]
            count += 1
        return display, count

def game():
    secret = get_secret()
    display = "_" * len(secret)
    to_go = len(secret)
    misses = 0
    over = False
    while not over:
        letter = do_turn(display, misses)
        display, count = new_display(secret, display, letter)
        to_go -= count
        if letter not in secret:
            misses += 1
        if to_go == 0:
            print("You guessed the secret correctly:", secret)
            over = True
        elif misses == 6:
            print("Six strikes, you're out. The word was", secret)
            over = True

if __name__ == "__main__":
    game()
