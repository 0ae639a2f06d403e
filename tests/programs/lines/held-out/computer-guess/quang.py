def start_message():
    print("Keep a number from 1 to 100 in your head.")

def question(g):
    print("Is it", g, "?")
    a = input("Type 'yes', 'higher' if your number is higher, or 'lower' if your number is lower: ")
    while a not in ('yes', 'higher', 'lower'):
        a = input("Please type yes, higher or lower: ")
    return a

def main():
    start_message()
    left = 1
    right = 100
    step = 1
    while step <= 7:
        g = (left + right) // 2
        a = question(g)
        if a == 'yes':
            print("I found it in", step, "steps. I win!")
            return
        if a == 'higher':
            right = g - 1
        else:
            left = g + 1
        if left > right:  # nothing left
            break
        step += 1
    print("I can't find it. You win!")

main()
