import sys
import time

def paint(text, code):
    return f"\x1b[{code}m{text}\x1b[0m"

def slow(text):
    for c in text + "\n":
        sys.stdout.write(c)
        sys.stdout.flush()
        time.sleep(0.005)

def get_secret():
    s = input(paint("ENTER THE SECRET WORD: ", 95))
    for n in (3, 2, 1):
        slow(f"HIDING IN {n}...")
        time.sleep(1)
    sys.stdout.write("\033c")
    return s

def do_turn(display, misses):
    slow("📝 WORD SO FAR: " + " ".join(paint(c, 90 if c == "_" else 92) for c in display))
    slow("💀 MISSES: " + paint(misses, 91) + " " + "❤" * (6 - misses))
    while len(c := input("👉 ")) != 1:
        slow(paint("ONE CHARACTER!", 93))
    return c

def new_display(word, display, letter):
    flips = [w == letter and d == "_" for w, d in zip(word, display)]
    return "".join(letter if f else d for f, d in zip(flips, display)), sum(flips)

def main():
    secret = get_secret()
    display, misses, left = "_" * len(secret), 0, len(secret)
    while left and misses < 6:
        display, k = new_display(secret, display, do_turn(display, misses))
        left -= k
        misses += 0 if k else 1
        slow(f"{k} REVEALED")
    slow("😵 THE END" if left else "🎉 YOU GUESSED THE SECRET CORRECTLY: " + paint(secret, 1) + " 🎉")

if __name__ == "__main__":
    main()
