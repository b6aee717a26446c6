#include "engine/solve/decide.h"

#include "engine/solve/trail.h"

static void put_first(struct order *order, int link)
{
    order->places[link] = (struct place){HASHI_NO_LINK, (int16_t)order->first, ++order->top_rank};
    if (order->first != HASHI_NO_LINK)
        order->places[order->first].sooner = (int16_t)link;
    order->first = link;
}

void hashi_start_order(struct solver *solver)
{
    struct order *order = &solver->order;
    order->first = HASHI_NO_LINK;
    for (int link = solver->puzzle->link_count - 1; link >= 0; link--)
        if (!is_decided(solver, link))
            put_first(order, link);
    order->next = order->first;
}

static void move_to_front(struct order *order, int link)
{
    struct place place = order->places[link];
    if (link == order->first)
        return;
    order->places[place.sooner].later = place.later;
    if (place.later != HASHI_NO_LINK)
        order->places[place.later].sooner = place.sooner;
    put_first(order, link);
}

void hashi_promote(struct solver *solver, struct literals literals)
{
    struct order *order = &solver->order;
    uint16_t *links = literals.at;
    for (int i = 0; i < literals.count; i++) {
        int link = link_of(literals.at[i]), j = i;
        for (; j > 0 && order->places[links[j - 1]].rank > order->places[link].rank; j--)
            links[j] = links[j - 1];
        links[j] = link;
    }
    for (int i = 0; i < literals.count; i++)
        move_to_front(order, links[i]);
    order->next = order->first;
}

static int choose_bound(struct solver *solver, int link)
{
    int some = literal_of(link, SOME), twice = literal_of(link, DOUBLE);
    int literal = is_open(solver, some) ? some : twice;
    if (solver->flow.is_on) {
        int halves = solver->flow.amount[link][0] + solver->flow.amount[link][1];
        int threshold = literal == some ? 1 : 3;
        if (halves != threshold)
            return halves > threshold ? literal : negated(literal);
    }
    int last = solver->order.last_truth[variable_of(literal)];
    if (last != IS_OPEN)
        return last == IS_TRUE ? literal : negated(literal);
    return literal == some ? some : negated(twice);
}

void hashi_decide(struct solver *solver)
{
    struct order *order = &solver->order;
    int link = order->next;
    while (is_decided(solver, link))
        link = order->places[link].later;
    order->next = link;
    hashi_assume(solver, choose_bound(solver, link));
}
