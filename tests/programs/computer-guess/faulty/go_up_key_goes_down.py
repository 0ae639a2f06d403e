# fault: directions: the introduction says u makes the computer guess higher and d lower, but they do the opposite
def intro():
    print("Think of a number between 1 and 100.")
    print("Type u if I should guess higher, d if I should guess lower, k if I got it.")
    input("Enter to start")
def middle(nums):
    return nums[len(nums) // 2]
def main():
    intro()
    nums = list(range(1, 101))
    used = 0
    while used < 7 and len(nums) > 0:
        guess = middle(nums)
        key = input(str(guess) + "? ")
        if key == "k":
            print("I found it!")
            return
        elif key == "u":
            nums = nums[:nums.index(guess)]
            used += 1
        elif key == "d":
            nums = nums[nums.index(guess) + 1:]
            used += 1
        else:
            print("u, d or k")
    print("I give up, you win")
main()
