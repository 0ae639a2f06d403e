QUESTION = "What letter would you like to guess? "


def get_secret():
    riddle = input("Enter the secret word: ")
    print("\n" * 60)
    return riddle


def do_turn(display, misses):
    print("Word so far: {}".format(display))
    print("Misses: {}".format(misses))
    answer = input(QUESTION)
    if len(answer) != 1:
        print("That is not valid, give one character.")
        answer = input(QUESTION)
    return answer


def new_display(word, display, letter):
    parts = []
    uncovered = 0
    for true_char, shown_char in zip(word, display):
        if true_char == letter and shown_char == "_":
            parts.append(true_char)
            uncovered += 1
        else:
            parts.append(shown_char)
    return "".join(parts), uncovered


if __name__ == "__main__":
    riddle = get_secret()
    covered = len(riddle)
    picture = "_" * covered
    failures = 0
    while covered != 0 and failures < 6:
        answer = do_turn(picture, failures)
        picture, uncovered = new_display(riddle, picture, answer)
        covered -= uncovered
        if not uncovered:
            failures += 1
    if covered == 0:
        print("You guessed the secret correctly: {}".format(riddle))
    else:
        print("No tries are left. You lose.")
