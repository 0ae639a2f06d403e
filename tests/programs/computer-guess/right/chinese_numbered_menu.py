# 猜数字：电脑用二分法来猜


def show_rules():
    print("请在心里想一个1到100之间的整数，我最多猜7次。")


def get_choice():
    # 输入不合法就重新问
    while True:
        choice = input("1.猜大了  2.猜小了  3.猜对了  请选择：").strip()
        if choice in ("1", "2", "3"):
            return int(choice)
        print("输入有误，请重新输入。")


def main():
    show_rules()
    left, right = 1, 100
    count = 1
    while True:
        if count > 7 or left > right:
            print("我猜不出来，你赢了！")
            break
        mid = (left + right) // 2
        print("第%d次，我猜是%d" % (count, mid))
        choice = get_choice()
        if choice == 3:
            print("猜中了，我赢了！")
            break
        elif choice == 1:
            right = mid - 1
        else:
            left = mid + 1
        count += 1


if __name__ == '__main__':
    main()
