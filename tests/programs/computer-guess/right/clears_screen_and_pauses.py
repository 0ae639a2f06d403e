import os
import time


def new_screen():
    os.system("cls" if os.name == "nt" else "clear")
    print("~~~ THE AMAZING GUESS-O-MATIC ~~~")


def think():
    # dramatic pause
    print("Thinking", end="")
    for dot in range(3):
        time.sleep(0.5)
        print(".", end="", flush=True)
    print()


def get_key(prompt, keys):
    key = input(prompt).lower()
    while len(key) != 1 or key not in keys:
        print("Oops, wrong key!")
        time.sleep(0.5)
        key = input(prompt).lower()
    return key


def main():
    new_screen()
    input("Think of a number from 1 to 100, then hit ENTER")
    least = 1
    most = 100
    tries = 0
    while tries < 7 and least <= most:
        new_screen()
        think()
        guess = (least + most) // 2
        tries += 1
        print("I think it is...", guess)
        if get_key("Am I right? [Y/N] ", "yn") == "y":
            print("I WIN!!!")
            time.sleep(2)
            return
        if get_key("Is YOUR number [H]igher or [L]ower? ", "hl") == "h":
            least = guess + 1
        else:
            most = guess - 1
    print("YOU WIN!!! The machine is broken.")
    time.sleep(2)


main()
