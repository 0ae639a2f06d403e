def get_secret():
    titok = input("Enter the secret word: ")
    for row in range(0, 60):
        print("")
    return titok

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    tip = input("What letter would you like to guess? ")
    if len(tip) != 1:
        print("Give me one character only.")
        do_turn(display, misses)
    return tip

def new_display(word, display, letter):
    output = ""
    pieces = 0
    index = 0
    while index != len(word):
        if word[index] == letter and display[index] == "_":
            output += letter
            pieces += 1
        else:
            output += display[index]
        index += 1
    return output, pieces

def main():
    titok = get_secret()
    table = "_" * len(titok)
    unknown = len(titok)
    bad_tips = 0
    while unknown > 0 and bad_tips < 6:
        tip = do_turn(table, bad_tips)
        table, pieces = new_display(titok, table, tip)
        if pieces == 0:
            bad_tips += 1
        unknown -= pieces
    if unknown > 0:
        print("Sadly you lost.")
        return
    print("You guessed the secret correctly:", titok)

main()
