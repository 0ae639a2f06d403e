def ask(text, a, b):
    x = ""
    while x != a and x != b:
        x = input(text + " (" + a + " / " + b + ") ").strip()
    return x

def welcome():
    print("فكر في رقم من 1 إلى 100")

def main():
    welcome()
    low = 1
    high = 100
    i = 0
    while i < 7:
        guess = (low + high) // 2
        if ask("هل رقمك هو " + str(guess) + "؟", "نعم", "لا") == "نعم":
            print("عرفت رقمك! أنا الفائز")
            return
        if ask("هل رقمك أكبر أم أصغر؟", "أكبر", "أصغر") == "أكبر":
            low = guess + 1
        else:
            high = guess - 1
        i = i + 1
        # لا يوجد رقم ممكن
        if low > high:
            i = 7
    print("مبروك، أنت الفائز")
main()
