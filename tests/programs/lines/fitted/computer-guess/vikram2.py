import random

def pick(minimum, maximum):
    return random.randint(minimum, maximum)

def get_answer(text, options):
    answer = ""
    while answer not in options:
        answer = input(text).strip().lower()
    return answer

def finish(computer_won):
    if computer_won:
        print("I knew it! I win.")
    else:
        print("Well played, you win.")

def main():
    print("Think of a number between 1 and 100!")
    minimum = 1
    maximum = 100
    rounds = 0
    computer_won = False
    # one round per guess
    while rounds < 7 and minimum <= maximum:
        current = pick(minimum, maximum)
        rounds += 1
        print("Hmm... is it", current, "?")
        if get_answer("y for yes, n for no: ", ["y", "n"]) == "y":
            computer_won = True
            break
        side = get_answer("h if I was too high, l if I was too low: ", ["h", "l"])
        if side == "l":
            minimum = current + 1
        else:
            maximum = current - 1
    finish(computer_won)

if __name__ == '__main__':
    main()
