MAX_MISSES = 6


def get_secret():
    quiz = input("Enter the secret word: ")
    print("\n" * 60)
    return quiz


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")


def new_display(word, display, letter):
    made = ""
    number = 0
    for order, one in enumerate(display):
        if one == "_" and word[order] == letter:
            one = letter
            number += 1
        made += one
    return made, number


def main():
    quiz = get_secret()
    hint = "_" * len(quiz)
    remain = len(quiz)
    wrong = 0
    while remain > 0 and wrong < MAX_MISSES:
        print("Word so far:", hint)
        print("Misses:", wrong)
        one = input("What letter would you like to guess? ")
        if len(one) != 1:
            print("Please write only one character.")
            continue
        hint, number = new_display(quiz, hint, one)
        remain -= number
        if one not in quiz:
            wrong += 1
    if remain == 0:
        print("You guessed the secret correctly:", quiz)
    else:
        print("Fail... the answer is", quiz)


if __name__ == '__main__':
    main()
