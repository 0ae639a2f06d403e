def setup():
    print("Pick a number from 1 to 100, and answer my questions honestly.")

def confirm(question):
    # True for yes and False for no
    while True:
        text = input(question + " [y/n] ").lower()
        if text in ("y", "yes"):
            return True
        elif text in ("n", "no"):
            return False
        print("I need a y or an n.")

def main():
    setup()
    low = 1
    high = 100
    spent = 0
    while low < high and spent < 7:
        mid = (low + high) // 2
        spent += 1
        if confirm(f"Have you picked {mid}?"):
            print("Then I win!")
            return
        if confirm("Was my guess too high?"):
            high = mid - 1
        else:
            low = mid + 1
    print("I can't find it. You win!")

if __name__ == "__main__":
    main()
