LOWEST = 0
HIGHEST = 100
MAX_GUESSES = 7

def show_instructions():
    print("Think of a number from 1 to 100, and I will find it.")

def ask(question, first_choice, second_choice):
    while True:
        reply = input(f"{question} ({first_choice}/{second_choice}) ").strip().lower()
        if reply == first_choice or reply == second_choice:
            return reply
        print("I did not understand.")

def main():
    show_instructions()
    bottom, top = LOWEST, HIGHEST
    used = 0
    while used < MAX_GUESSES and bottom <= top:
        middle = (bottom + top) // 2
        used += 1
        if ask(f"Is your number {middle}?", "yes", "no") == "yes":
            print("I win!")
            return
        if ask("Was my guess too high or too low?", "high", "low") == "high":
            top = middle - 1
        else:
            bottom = middle + 1
    print("You win!")

if __name__ == '__main__':
    main()
