def kickoff():
    print("Take a number from 1 to 100 in mind.")

def is_hit(g):
    return input(f"Is your number {g}? (y/n) ") == "y"

def which_way():
    w = input("Is my guess too high or too low? (h/l) ")
    while w not in ["h", "l"]:
        w = input("Only h (too high) or l (too low): ")
    return w

def main():
    kickoff()
    laag, hoog = 1, 100
    for beurt in range(1, 8):
        g = (laag + hoog) // 2
        if is_hit(g):
            print("I have it, I win!")
            break
        if which_way() == "h":
            hoog = g - 1
        else:
            laag = g + 1
        if beurt == 7 or laag > hoog:
            print("You win!")
            break

main()
