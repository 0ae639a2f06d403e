import os
Y = "\033[33m"
R = "\033[1;31m"
X = "\033[0m"

def get_secret():
    s = input(Y + "Enter the secret word: " + X)
    os.system("cls" if os.name == "nt" else "clear")
    return s

def do_turn(display, misses):
    pretty = ""
    for ch in display:
        pretty += (ch if ch == "_" else Y + ch + X) + " "
    print(Y + "Word so far" + X + ": " + pretty)
    print(R + "Misses: " + X + R + str(misses) + X, "💀" * misses)
    while True:
        t = input("🔤 ")
        if len(t) == 1:
            return t
        print(R + "one character!" + X)

def new_display(word, display, letter):
    """Return the display with `letter` filled in, and how many underscores that replaced."""
    # TODO (step 4): Each ... is a blank for you to fill in.
    result = ""
    replaced = 0
    for position in range(len(word)):
        if display[position] == "_" and letter == word[position]:
            result += word[position]
            replaced += 1
        else:
            result += display[position]
    return result, replaced

if __name__ == "__main__":
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    remaining = len(secret)
    while remaining > 0 and misses < 6:
        t = do_turn(display, misses)
        display, amount = new_display(secret, display, t)
        remaining -= amount
        if t not in display:
            misses += 1
    if remaining == 0:
        print("🎉 You guessed the secret correctly: " + Y + secret + X)
    else:
        print(R + "😵 oh no" + X)
