def mid(low, high):
    m = (low + high) / 2
    return int(m + 0.5)

def start():
    print("think of a number 1-100")

def main():
    start()
    low = 1
    high = 100
    g = 0
    state = "guessing"
    while g < 7 and low <= high:
        guess = mid(low, high)
        # one input for both questions
        if state == "guessing":
            print("is it", guess)
        else:
            print("was i too high or too low")
        a = input().lower()
        if state == "guessing" and a == "yes":
            print("ez, i win")
            return
        elif state == "guessing" and a == "no":
            state = "hint"
        elif state == "hint" and a == "too high":
            high = guess - 1
            g += 1
            state = "guessing"
        elif state == "hint" and a == "too low":
            low = guess + 1
            g += 1
            state = "guessing"
    print("gg u win")
main()
