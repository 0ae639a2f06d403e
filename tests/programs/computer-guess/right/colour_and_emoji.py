# ✨ crystal ball game ✨
PINK = "\033[95m"
GREEN = "\033[92m"
RED = "\033[1;31m"
RESET = "\033[0m"


def glow(colour, message):
    """Print in colour."""
    print(colour + message + RESET)


def get_vibe():
    """Ask how the guess was."""
    while True:
        vibe = input(f"Was that too {RED}big{RESET}, too {RED}small{RESET}, or right? "
                     "(big/small/yes) 👉 ").strip().casefold()
        if vibe in {"big", "small", "yes"}:
            return vibe
        glow(RED, "🤔 big, small or yes please!")


def main():
    glow(PINK, "🔮 Think of a number from 1 to 100 🔮")
    low, high = 1, 100
    for hearts in range(7, 0, -1):
        guess = (low + high + 1) // 2
        print("💜" * hearts)
        print(f"I see {PINK}{guess}{RESET} in the mist...")
        vibe = get_vibe()
        if vibe == "yes":
            glow(GREEN, "🎉 I got it! 🎉")
            return
        low, high = (low, guess - 1) if vibe == "big" else (guess + 1, high)
        if low > high:
            glow(RED, "🤨 Hey, there are no numbers left...")
            break
    glow(GREEN, "🏆 You win! 🏆")


if __name__ == "__main__":
    main()
