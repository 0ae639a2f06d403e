def start_message():
    print("Choose a number between 1 and 100.")

def one_of(prompt, letters):
    while True:
        typed = input(prompt).lower()
        if typed in letters:
            return typed
        print("That's not a choice.")

def main():
    start_message()
    floor, roof = 1, 100
    misses = 0
    while misses < 7 and floor <= roof:
        shot = (floor + roof) // 2
        if one_of(f"Is your number {shot}? (y/n) ", "yn") == "y":
            print("I win!")
            return
        misses += 1
        side = one_of("Was I too high or too low? (h/l) ", "hl")
        if side == "h":
            roof = shot - 1
        else:
            floor = shot + 1
    print("You win!")

main()
