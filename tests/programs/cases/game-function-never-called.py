def find_it():
    print("Think of a number from 1 to 100.")
    low, high = 1, 100
    for turn in range(7):
        if low > high:
            break
        number = (low + high) // 2
        reply = ""
        while reply not in ("1", "-1", "0"):
            reply = input(f"Is it {number}? Type 1 if I am too high, -1 if too low, 0 if right: ")
        if reply == "0":
            print("I win!")
            return
        if reply == "1":
            high = number - 1
        else:
            low = number + 1
    print("You win!")
