import random
import time

GREEN, RED, END = "\033[32m", "\033[31m", "\033[0m"

def mark(secret, guess):
    pool = [s if s != g else None for s, g in zip(secret, guess)]
    marks = ""
    for place, letter in enumerate(guess):
        if letter == secret[place]:
            marks += "G"
        elif letter in pool:
            pool[pool.index(letter)] = None
            marks += "Y"
        else:
            marks += "-"
    return marks

def main():
    print(random.choice(["Welcome!", "Hello there!", "Ready?"]))
    words = open("words.txt").read().split()
    secret = random.choice(words)
    turn = 1
    while turn <= 6:
        guess = input(f"[{turn}] ")
        time.sleep(0.5)
        if guess not in words:
            print(RED + "INVALID" + END)
            continue
        print("Marks: " + mark(secret, guess).replace("G", GREEN + "G" + END))
        if guess == secret:
            print(f"{GREEN}WON{END} in {turn} tries")
            break
        print(["Keep going.", "Nearly.", "Hmm."][random.randint(0, 2)])
        turn += 1
    if turn == 7:
        print(f"{RED}LOST{END} - {secret}")
    with open("played.txt", "a") as out:
        out.write(secret + "\n")

if __name__ == "__main__":
    main()
