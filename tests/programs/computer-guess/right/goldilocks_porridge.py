def story():
    print("You are Goldilocks, home alone with 3 bears' bowls.")
    print("Think of your perfect porridge temperature, from 1 to 100.")


def taste(heat):
    print(f"Here is a bowl at {heat} degrees.")
    while True:
        verdict = input("too hot, too cold or just right? ").lower().strip()
        if verdict in ("too hot", "too cold", "just right"):
            return verdict
        print("Don't talk with your mouth full, dear.")


def main():
    story()
    coolest, hottest, happy = 1, 100, False
    while not happy and coolest <= hottest:  # seven bowls at most
        heat = (coolest + hottest) // 2
        verdict = taste(heat)
        happy = verdict == "just right"
        if verdict == "too hot":
            hottest = heat - 1
        elif verdict == "too cold":
            coolest = heat + 1
    print("The cook wins! I knew I'd get it." if happy else "No more porridge. You win, Goldilocks!")


main()
