# fault: range: when no number is left it guesses an unused one that was ruled out

def hello():
    print("G'day! Think of a number from 1 to 100.")


def next_guess(low, high, tried):
    if low <= high:
        return (low + high) // 2
    # they must have slipped up, so try the nearest number I haven't used
    unused = [n for n in range(1, 101) if n not in tried]
    return min(unused, key=lambda n: abs(n - low))


def get_reply():
    while True:
        reply = input("Am I 'too high', 'too low' or 'spot on'? ").lower().strip()
        if reply in ("too high", "too low", "spot on"):
            return reply
        print("Didn't catch that.")


def main():
    hello()
    low, high = 1, 100
    tried = []
    while len(tried) < 7:
        guess = next_guess(low, high, tried)
        tried.append(guess)
        print(f"I reckon it's {guess}.")
        reply = get_reply()
        if reply == "spot on":
            print("Beauty, I win!")
            return
        if reply == "too high":
            high = guess - 1
        else:
            low = guess + 1
    print("Fair enough, you win.")


if __name__ == "__main__":
    main()
