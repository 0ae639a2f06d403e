def get_secret():
    secret_phrase = input("Enter the secret word: ")
    blank_lines = "\n" * 60
    print(blank_lines)
    return secret_phrase

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    player_letter = input("What letter would you like to guess? ")
    while len(player_letter) > 1 or player_letter == "":
        print("Kindly enter a single character.")
        player_letter = input("What letter would you like to guess? ")
    return player_letter

def new_display(word, display, letter):
    if letter in display or letter not in word:
        return display, 0
    characters = list(display)
    for position in range(len(word)):
        if word[position] == letter:
            characters[position] = letter
    return "".join(characters), word.count(letter)

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    not_yet_guessed = len(secret)
    while not_yet_guessed > 0 and misses < 6:
        player_letter = do_turn(display, misses)
        display, replaced = new_display(secret, display, player_letter)
        if replaced == 0:
            misses + 1
        else:
            not_yet_guessed -= replaced
    if not_yet_guessed == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Six misses. The game is over.")

main()
