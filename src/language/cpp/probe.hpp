// Shows any value. Each function returns how many items it wrote, and the one of highest rank that fits is chosen.
#include "probe.h"

template <int Rank> struct gridwhy_rank : gridwhy_rank<Rank - 1> {};
template <> struct gridwhy_rank<0> {};
template <class T> struct gridwhy_is_record { static const bool value = __is_class(T) && __is_trivially_copyable(T); };
template <bool> struct gridwhy_if {};
template <> struct gridwhy_if<true> { typedef long type; };

template <class Other> long gridwhy_write(const Other &, long, gridwhy_rank<0>) {
    gridwhy_cell(0, 0);
    return 0;
}

template <class Record>
typename gridwhy_if<gridwhy_is_record<Record>::value>::type gridwhy_write(const Record &record, long most, gridwhy_rank<1>) {
    gridwhy_cell(&record, most > gridwhy_side ? 0 : sizeof record);
    return 0;
}

template <class Number> auto gridwhy_write(const Number &number, long, gridwhy_rank<2>) -> decltype(static_cast<long long>(number), 0L) {
    gridwhy_number(static_cast<long long>(number), sizeof number);
    return 0;
}

template <class Pair> auto gridwhy_write(const Pair &pair, long, gridwhy_rank<3>) -> decltype(pair.first, pair.second, 0L) {
    gridwhy_open();
    gridwhy_write(pair.first, gridwhy_side, gridwhy_rank<4>());
    gridwhy_write(pair.second, gridwhy_side, gridwhy_rank<4>());
    gridwhy_close();
    return 2;
}

template <class Items> long gridwhy_write_items(const Items &items, long most) {
    long count = 0;
    gridwhy_open();
    for (const auto &item : items) {
        if (gridwhy_write(item, gridwhy_side, gridwhy_rank<4>()) > 4) most = gridwhy_side;
        if (++count >= most) break;
    }
    gridwhy_close();
    return count;
}

template <class Items> auto gridwhy_write(const Items &items, long most, gridwhy_rank<4>) -> decltype(items.begin(), 0L) {
    return gridwhy_write_items(items, most);
}

template <class Item, decltype(sizeof 0) Count> long gridwhy_write(const Item (&items)[Count], long most, gridwhy_rank<4>) {
    return gridwhy_write_items(items, most);
}

template <class Value> void gridwhy_container(const char *label, const Value &value) {
    gridwhy_write(value, gridwhy_side * gridwhy_side, gridwhy_rank<4>());
    gridwhy_show(label);
}
