/* Meters work against a hashi_budget. Charging is an addition and a comparison, so it may sit in
 * an inner loop. A meter owns nothing; the budget must outlive it. */
#ifndef ENGINE_BUDGET_H
#define ENGINE_BUDGET_H

#include "engine/hashi.h"

struct meter {
    const hashi_budget *budget;
    uint64_t spent;
    uint64_t checkpoint; /* up to here, the budget need not be consulted */
    bool exhausted;      /* once set, it stays set */
};

/* The budget may be NULL. */
struct meter hashi_meter(const hashi_budget *budget);

/* The slow half of hashi_charge. */
bool hashi_consult_budget(struct meter *meter);

/* Records work, roughly in links looked at. False if the caller must stop. */
static inline bool hashi_charge(struct meter *meter, uint64_t work)
{
    meter->spent += work;
    return meter->spent < meter->checkpoint || hashi_consult_budget(meter);
}

#endif
