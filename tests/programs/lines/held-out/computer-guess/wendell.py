# Wendell's number guesser

def show_guess(count, guess):
    print("My guess is", guess)
    if count == 6:
        print("This is my last chance.")

def get_hint():
    hint = input("h) too high  l) too low  c) correct : ").strip()
    if hint in ("h", "l", "c"):
        return hint
    print("Huh?")
    return get_hint()

def main():
    print("Pick a number from 1 to 100.")
    low = 1
    high = 100
    count = 0
    while count < 7:
        guess = (low + high) // 2
        show_guess(count, guess)
        hint = get_hint()
        if hint == "c":
            print("Nailed it. I win!")
            return
        if hint == "h":
            high = guess - 1
        if hint == "l":
            low = guess + 1
        count += 1
    print("You got me. You win!")

main()
