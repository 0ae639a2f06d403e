def opening():
    print("Please think of a number from 1 to 100.")

def verdict(g):
    v = None
    while v not in ["h", "l", "r"]:
        v = input(f"I say {g}. Enter r if right, h if too high, l if too low: ").lower()
    return v

def update(a, b, g, v):
    if v == "l":
        return g + 1, b
    else:
        return 1, g - 1

def main():
    opening()
    a, b = 1, 100
    chances = 7
    while chances and a <= b:
        g = (a + b) // 2
        v = verdict(g)
        if v == "r":
            print("I found it. I win.")
            return
        a, b = update(a, b, g, v)
        chances -= 1
    print("You win.")

main()
