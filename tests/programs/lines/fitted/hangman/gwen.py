LIMIT = 6


def get_secret():
    answer = input("Enter the secret word: ").upper()
    print("\n" * 60)
    return answer


def do_turn(display, misses):
    print(f"Word so far: {display}\nMisses: {misses}")
    return input("What letter would you like to guess? ").upper()


def new_display(word, display, letter):
    spots = [i for i in range(len(word)) if word[i] == letter and display[i] == "_"]
    pieces = list(display)
    for i in spots:
        pieces[i] = letter
    return "".join(pieces), len(spots)


def play():
    answer = get_secret()
    progress = "_" * len(answer)
    letters_left = len(answer)
    strikes = 0
    while letters_left > 0 and strikes < LIMIT:
        attempt = do_turn(progress, strikes)
        if len(attempt) != 1:
            print("Just one character at a time!")
        else:
            progress, hits = new_display(answer, progress, attempt)
            if hits > 0:
                print("Nice one.")
                letters_left -= 1
            else:
                print("Nothing new there.")
                strikes += 1
    if strikes == LIMIT:
        print(f"Game over! The answer was {answer}.")
    else:
        print(f"You guessed the secret correctly: {answer}")


if __name__ == "__main__":
    play()
