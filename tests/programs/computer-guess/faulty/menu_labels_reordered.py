# fault: directions: the menu lists 1 as too low and 2 as too high, the code has them reversed
HIGH, LOW, MATCH = "1", "2", "3"


def menu(guess):
    print("\nI think it's", guess)
    print("1 - My guess is too low\n2 - My guess is too high\n3 - My guess is right")


def option():
    entered = None
    while entered not in (HIGH, LOW, MATCH):
        entered = input("Choose 1, 2 or 3: ").strip()
    return entered


def main():
    print("Secretly choose a number from 1 to 100.")
    start, end, chances = 1, 100, 7
    while chances > 0:
        if start > end:
            print("Your answers can't all be true.")
            return
        guess = (start + end) // 2
        menu(guess)
        entered = option()
        if entered == MATCH:
            print("I found your number!")
            return
        if entered == HIGH:
            end = guess - 1
        if entered == LOW:
            start = guess + 1
        chances -= 1
    print("No chances left. You win!")


main()
