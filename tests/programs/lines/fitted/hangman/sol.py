def get_secret():
    answer = input("Enter the secret word: ")
    print(60 * "\n")
    return answer

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    return input("Guess: ")

def new_display(word, display, letter):
    updated = ""
    found = 0
    for idx, char in enumerate(word):
        if char == letter and display[idx] == "_":
            updated = updated + char
            found = found + 1
        else:
            updated = updated + "_"
    return updated, found

if __name__ == "__main__":
    answer = get_secret()
    board = "_" * len(answer)
    missing = len(answer)
    strikes = 0
    while missing > 0 and strikes < 6:
        pick = do_turn(board, strikes)
        if len(pick) != 1:
            print("That's not a single character.")
            continue
        board, found = new_display(answer, board, pick)
        missing = missing - found
        if pick not in answer:
            strikes = strikes + 1
    if strikes == 6:
        print("The man is hanged.")
    else:
        print("You guessed the secret correctly: " + answer)
