LIMIT = 7

def explain():
    print("Think of a number from 1 to 100.")

def get_sign(number):
    while True:
        sign = input(f"My guess is {number}. Type + if yours is bigger, - if yours is smaller, = if correct: ")
        if sign in ["+", "-", "="]:
            return sign

def main():
    explain()
    left, right = 1, 100
    misses = 0
    while misses < LIMIT:
        if left > right:
            print("Your answers cannot all be true.")
            return
        number = (left + right) // 2
        sign = get_sign(number)
        if sign == "=":
            print("I win!")
            break
        misses += 1
        if sign == "+":
            left = number + 1
        else:
            right = number - 1
    if misses > LIMIT:
        print("You win!")

if __name__ == "__main__":
    main()
