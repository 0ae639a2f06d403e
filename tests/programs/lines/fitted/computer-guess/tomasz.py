def banner():
    print("=== I WILL GUESS YOUR NUMBER (1-100) ===")

def letter(prompt, allowed):
    # allowed is a list of letters
    while True:
        x = input(prompt).lower().strip()
        if x in allowed:
            return x
        print("Bad input, try again")

def main():
    banner()
    lo = 1
    hi = 100
    misses = 0
    while True:
        mid = (lo + hi) // 2
        right = letter("Is it %d? [y/n] " % mid, ["y", "n"])
        if right == "y":
            print("Got it, I win!")
        else:
            misses += 1
            way = letter("Is my guess too (h)igh or too (l)ow? ", ["h", "l"])
            if way == "h":
                hi = mid - 1
            else:
                lo = mid + 1
            if misses == 7 or lo > hi:
                print("No more guesses for me. You win!")
                break

main()
