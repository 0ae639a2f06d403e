def say_rules():
    print("Keep a number from 1 to 100 in mind.")

def question(value):
    text = f"Could it be {value}? (h = too high, l = too low, c = correct) "
    ans = input(text).strip()
    while ans not in ("h", "l", "c"):
        print("Sorry, what?")
        ans = input(text).strip()
    return ans

def main():
    say_rules()
    pool = list(range(1, 101))
    for go in range(7):
        value = pool[len(pool) // 2]
        ans = question(value)
        if ans == "c":
            print("I win, hurrah!")
            return
        elif ans == "h":
            pool = [p for p in pool if p < value]
        else:
            pool = [p for p in pool if p > value]
    print("You win, I used all my guesses.")

main()
