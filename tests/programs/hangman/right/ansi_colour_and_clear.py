GREEN, RED, CYAN, RESET = "\033[32m", "\033[31m", "\033[1;36m", "\033[0m"
CLEAR = "\033[H\033[2J\033[3J"
MAX_MISSES = 6


def get_secret():
    s = input(f"{CYAN}Enter the secret word: {RESET}")
    print(CLEAR, end="", flush=True)
    return s


def do_turn(display, misses):
    coloured = "".join(c if c == "_" else GREEN + c + RESET for c in display)
    print(f"{CYAN}Word so far:{RESET} {coloured}")
    print(f"{CYAN}Misses:{RESET} {RED}{misses}{RESET}")
    while len(key := input("What letter would you like to guess? ")) != 1:
        print(f"{RED}Exactly one character, please.{RESET}")
    return key


def new_display(word, display, letter):
    out = [letter if word[i] == letter else display[i] for i in range(len(word))]
    return "".join(out), sum(a != b for a, b in zip(out, display))


def main():
    secret = get_secret()
    display = "".join(" " if c == " " else "_" for c in secret)
    misses = 0
    blanks = display.count("_")
    while blanks and misses < MAX_MISSES:
        key = do_turn(display, misses)
        display, gained = new_display(secret, display, key)
        blanks = display.count("_")
        if gained:
            print(f"{GREEN}Yes!{RESET}")
        else:
            print(f"{RED}No!{RESET}")
            misses += 1
    if blanks:
        print(f"{RED}You lost. The secret was {secret}.{RESET}")
    else:
        print(f"{GREEN}You guessed the secret correctly: {CYAN}{secret}{RESET}")


if __name__ == "__main__":
    main()
