class Brain:
    def __init__(self):
        self.options = range(1, 101)
def best(brain):
    return brain.options[(len(brain.options) - 1) // 2]
def report(winner):
    print("Game over.", winner)
def main():
    brain = Brain()
    print("Think of an integer from 1 to 100.")
    n = 0
    while brain.options and n < 7:
        g = best(brain)
        print(f"Guess #{n + 1}: {g}")
        match input("Enter 0 if correct, 1 if too high, 2 if too low: "):
            case "0":
                report("I win!")
                return
            case "1":
                brain.options = range(brain.options.start, g)
            case "2":
                brain.options = range(g + 1, brain.options.stop)
            case _:
                print("Not an option")
                continue
        n += 1
    report("You win!")
if __name__ == '__main__':
    main()
