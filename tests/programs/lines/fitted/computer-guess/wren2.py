def preamble():
    print("Choose a number from 1 to 100 and keep it to yourself.")

def judge(candidate):
    while True:
        mark = input(f"Is {candidate} too high (h), too low (l) or correct (c)? ").strip().lower()
        if mark in ("h", "l", "c"):
            return mark
        print("Just h, l or c.")

def main():
    preamble()
    options = list(range(1, 101))
    for _ in range(7):
        if not options:
            break
        candidate = options[len(options) // 2]
        mark = judge(candidate)
        if mark == "c":
            return
        if mark == "h":
            options = [n for n in options if n < candidate]
        else:
            options = [n for n in options if n > candidate]
    print("I'm stumped. You win!")

main()
