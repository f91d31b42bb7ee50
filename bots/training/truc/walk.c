/* Walks every history of one hand of Le Truc, at sixteen scores at once. walker.py builds and calls it.
 *
 * The "table" is the strategy being made, which forgets much of a history. Its "rival" forgets nothing.
 * A player's "reach" is, for each hand that they might have left, the weight that their own moves give it.
 * A hand's "value" is its chance of the game, summed over the other player's reach.
 */
#include <stdint.h>
#include <stdlib.h>
#ifdef __SSE__
#include <xmmintrin.h>
#endif

typedef float Lanes __attribute__((vector_size(64), aligned(4))); /* one number for each score */
typedef int32_t Mask __attribute__((vector_size(64), aligned(4)));

enum { RANKS = 8, MOST_HANDS = 120, CALLS = 2, MOST_OPTIONS = CALLS + 3 };
enum { RAISE, REMAINDER, QUIET }; /* a player's options, the last being to play a card */
enum { ACCEPT, REFUSE };
enum { BELOW, LEVEL, ABOVE, SIDES }; /* the last card of the hand, beside the one led */
enum { LEARN_TABLE, LEARN_RIVAL, RESPOND };
static const int HANDS[] = {1, 8, 36, 120}; /* by the number of cards */

typedef struct {
    int32_t seat, calls;
    int32_t size[2];              /* cards held, by seat */
    int32_t plays;                /* whether a card may be played */
    int32_t child[CALLS + RANKS]; /* by call and then by rank: a node, or ~ending */
    int32_t rows;                 /* where its part of `Walk.rows` starts */
    int32_t showdown;             /* where its part of `Walk.outcomes` starts, or -1 if choices are left */
} Node;

typedef struct Memory { /* of the rival, for one history */
    struct Memory *next[CALLS + RANKS];
    Lanes regrets[]; /* [hand, option] */
} Memory;

typedef struct {
    const Node *nodes;
    const int32_t *rows;     /* [hand, option]: the table's row. Options are the calls, then each card held */
    const uint8_t *outcomes; /* [hand, other hand] of seat 0: 0 for a loss, 1 for a tie and 2 for a win */
    const int32_t *cards;    /* [size, hand, card]: its rank (-1 for a repeat), and the hand left */
    const int32_t *with_card; /* [size, cards, rank]: the same cards and one more, of up to 330 */
    const float *ways[5][2];  /* by cards played and who holds fewer: [played, hand, other hand] */
    const Lanes *paid;        /* by ending: the rival's chance of the game */
    const Lanes *mix;         /* by row: how often the table takes it */
    const Lanes *allowed;     /* by row */
    const float *costs;       /* by row: what the learning table is charged for it, in games */
    Lanes *gains, *visits;    /* by row: its value, and the table's own reach */
    Memory *memory;
    int32_t rival, mode;
    int32_t for_game[3]; /* the endings of a showdown, by outcome */
    float slip, softness, discount;
} Walk;

#define EACH(index, count) for (int index = 0; index < (count); index++)
#define INLINE static inline __attribute__((always_inline))
static const Lanes ZERO;
static const float TINY = 1e-18f;

INLINE Lanes pick(Mask mask, Lanes yes, Lanes no) { return (Lanes)(((Mask)yes & mask) | ((Mask)no & ~mask)); }
INLINE Lanes larger(Lanes a, Lanes b) { return pick(a > b, a, b); }
INLINE Lanes paid(const Walk *w, int ending) { return w->paid[~ending]; }
INLINE int side(int card, int led) { return (card >= led) + (card > led); }

INLINE const int32_t *rows_of(const Walk *w, const Node *node, int hand) {
    return w->rows + node->rows + hand * MOST_OPTIONS;
}

static int is_empty(const Lanes *reach, int hands) {
    Lanes sum = ZERO;
    EACH(hand, hands) sum += reach[hand];
    EACH(lane, 16)
        if (sum[lane] > 0) return 0;
    return 1;
}

/* The last trick. Most histories are here, so the rival keeps no regrets: it answers the table on the spot.
 */

/* How often the rival takes the better-by-`gain` option. In training it wavers, which steadies the table. */
INLINE Lanes prefers(const Walk *w, Lanes gain, Lanes mass) {
    if (w->mode == RESPOND) return pick(gain > 0, ZERO + 1, ZERO);
    Lanes share = larger(0.5f + gain / (mass * w->softness + TINY), ZERO);
    return pick(share > 1, ZERO + 1, share);
}

INLINE Lanes choose(const Walk *w, const Lanes value[3], Lanes mass, Lanes share[3]) {
    Lanes all = prefers(w, value[REMAINDER] - value[RAISE], mass);
    Lanes request = value[RAISE] + all * (value[REMAINDER] - value[RAISE]);
    Lanes asks = prefers(w, request - value[QUIET], mass);
    share[REMAINDER] = asks * all, share[RAISE] = asks - share[REMAINDER], share[QUIET] = 1 - asks;
    return value[QUIET] + asks * (request - value[QUIET]);
}

typedef struct {
    const Node *follow, *answer[CALLS];
    int card[SIDES];       /* an example of each side */
    Lanes shown[3][SIDES]; /* the rival's chance, by the follower's option if it is not refused */
    Lanes refused[CALLS];
} LastCard;

INLINE void last_card(const Walk *w, const Node *lead, int led, LastCard *last) {
    const Node *follow = last->follow = w->nodes + lead->child[CALLS + led];
    last->card[BELOW] = 0, last->card[LEVEL] = led, last->card[ABOVE] = RANKS - 1;
    EACH(s, SIDES) last->shown[QUIET][s] = paid(w, follow->child[CALLS + last->card[s]]);
    EACH(call, CALLS) {
        const Node *answer = last->answer[call] = w->nodes + follow->child[call];
        const Node *accepted = w->nodes + answer->child[ACCEPT];
        last->refused[call] = paid(w, answer->child[REFUSE]);
        EACH(s, SIDES) last->shown[call][s] = paid(w, accepted->child[CALLS + last->card[s]]);
    }
}

INLINE Lanes by_side(const float *ways, int led, const Lanes *reach, Lanes mass[SIDES]) {
    mass[BELOW] = mass[ABOVE] = ZERO, mass[LEVEL] = ways[led * RANKS + led] * reach[led];
    for (int card = 0; card < led; card++) mass[BELOW] += ways[led * RANKS + card] * reach[card];
    for (int card = led + 1; card < RANKS; card++) mass[ABOVE] += ways[led * RANKS + card] * reach[card];
    return mass[BELOW] + mass[LEVEL] + mass[ABOVE];
}

/* For each card of the follower's: the sum over the cards led of `by_led`. */
INLINE void over_leads(const float *ways, Lanes by_led[RANKS][SIDES], Lanes *sums) {
#pragma GCC unroll 8
    EACH(card, RANKS) {
        Lanes sum = ZERO;
#pragma GCC unroll 8
        EACH(led, RANKS) sum += ways[led * RANKS + card] * by_led[led][side(card, led)];
        sums[card] = sum;
    }
}

INLINE void credit(const Walk *w, int row, Lanes gain, Lanes reach) {
    w->gains[row] += gain, w->visits[row] += reach;
}

INLINE Lanes slipping(const Walk *w, int row) {
    return w->mode == LEARN_TABLE ? w->mix[row] + w->slip * w->allowed[row] : w->mix[row];
}

/* The nodes at which the last card is led, and the rival's chance if a request is refused before that. */
INLINE void last_leads(const Walk *w, const Node *node, const Node *leads[3], Lanes refused[CALLS]) {
    leads[QUIET] = node;
    EACH(call, CALLS) {
        const Node *answer = w->nodes + node->child[call];
        leads[call] = w->nodes + answer->child[ACCEPT], refused[call] = paid(w, answer->child[REFUSE]);
    }
}

INLINE void last_showdown(const Walk *w, const Node *lead, int led, Lanes shown[SIDES]) {
    const int32_t *ending = w->nodes[lead->child[CALLS + led]].child + CALLS;
    shown[BELOW] = paid(w, ending[0]), shown[LEVEL] = paid(w, ending[led]);
    shown[ABOVE] = paid(w, ending[RANKS - 1]);
}

static void table_leads_last(const Walk *w, const Node *node, const float *ways, const Lanes *table,
                             const Lanes *rival, Lanes *out) {
    const Node *leads[3];
    LastCard last[3][RANKS];
    Lanes refused[CALLS], reach[3][RANKS], chance[3][RANKS][SIDES], share[3][RANKS][SIDES][3];
    Lanes values[3][RANKS], accepts[CALLS][RANKS];
    last_leads(w, node, leads, refused);
    EACH(option, 3) {
        Lanes weighted[RANKS][SIDES];
        EACH(led, RANKS) {
            LastCard *now = &last[option][led];
            reach[option][led] = table[led] * slipping(w, rows_of(w, node, led)[option]);
            if (option == REMAINDER)
                last_showdown(w, leads[option], led, chance[option][led]);
            else {
                last_card(w, leads[option], led, now);
                EACH(s, SIDES) {
                    Lanes value[3] = {[QUIET] = now->shown[QUIET][s]};
                    EACH(call, CALLS) {
                        Lanes accepted = w->mix[rows_of(w, now->answer[call], 0)[ACCEPT]];
                        value[call] =
                            now->refused[call] + accepted * (now->shown[call][s] - now->refused[call]);
                    }
                    chance[option][led][s] = choose(w, value, ZERO + 1, share[option][led][s]);
                }
            }
            EACH(s, SIDES) weighted[led][s] = reach[option][led] * chance[option][led][s];
        }
        over_leads(ways, weighted, values[option]);
    }
    EACH(card, RANKS) {
        out[card] = values[QUIET][card];
        EACH(call, CALLS) {
            Lanes mass = ZERO;
            EACH(led, RANKS) mass += ways[led * RANKS + card] * reach[call][led];
            Lanes gain = values[call][card] - mass * refused[call];
            accepts[call][card] = prefers(w, gain, mass);
            out[card] += mass * refused[call] + accepts[call][card] * gain;
        }
    }
    if (w->mode != LEARN_TABLE) return;

    EACH(call, CALLS)
        EACH(card, RANKS) accepts[call][card] *= rival[card];
    EACH(led, RANKS) {
        Lanes mass[SIDES], all = by_side(ways, led, rival, mass);
        out[led] = ZERO;
        for (int option = QUIET; option >= 0; option--) {
            Lanes value = all;
            if (option != QUIET) value -= (all - by_side(ways, led, accepts[option], mass)) * refused[option];
            EACH(s, SIDES) value -= mass[s] * chance[option][led][s];
            int row = rows_of(w, node, led)[option];
            credit(w, row, table[led] * value, table[led]);
            out[led] += w->mix[row] * value;
            if (option == REMAINDER) continue;
            const LastCard *now = &last[option][led];
            EACH(call, CALLS) {
                Lanes gain = ZERO, own = reach[option][led];
                EACH(s, SIDES)
                    gain +=
                        mass[s] * share[option][led][s][call] * (now->refused[call] - now->shown[call][s]);
                credit(w, rows_of(w, now->answer[call], 0)[ACCEPT], own * gain, own);
            }
        }
    }
}

static void rival_leads_last(const Walk *w, const Node *node, const float *ways, const Lanes *table,
                             const Lanes *rival, Lanes *out) {
    const Node *leads[3];
    Lanes refused[CALLS], reach[3][RANKS], weighted[3][RANKS][SIDES], asking[CALLS][RANKS];
    last_leads(w, node, leads, refused);
    EACH(card, RANKS) {
        reach[QUIET][card] = table[card];
        EACH(call, CALLS)
            reach[call][card] =
                table[card] * slipping(w, rows_of(w, w->nodes + node->child[call], card)[ACCEPT]);
    }
    EACH(led, RANKS) {
        LastCard last[3];
        Lanes mass[3][SIDES], total[3], value[3], chance[3][SIDES], accepts[3][CALLS], share[3];
        const int32_t *rows[3][SIDES];
        EACH(option, 3) total[option] = by_side(ways, led, reach[option], mass[option]);
        EACH(option, 3) {
            LastCard *now = &last[option];
            if (option == REMAINDER)
                last_showdown(w, leads[option], led, chance[option]);
            else {
                last_card(w, leads[option], led, now);
                EACH(s, SIDES) {
                    rows[option][s] = rows_of(w, now->follow, now->card[s]);
                    chance[option][s] = w->mix[rows[option][s][QUIET]] * now->shown[QUIET][s];
                }
                EACH(call, CALLS) {
                    Lanes asked = ZERO, gain = ZERO, edge[SIDES];
                    EACH(s, SIDES) {
                        Lanes part = mass[option][s] * slipping(w, rows[option][s][call]);
                        edge[s] = now->shown[call][s] - now->refused[call];
                        asked += part, gain += part * edge[s];
                    }
                    accepts[option][call] = prefers(w, gain, asked);
                    EACH(s, SIDES) {
                        now->shown[call][s] = now->refused[call] + accepts[option][call] * edge[s];
                        chance[option][s] += w->mix[rows[option][s][call]] * now->shown[call][s];
                    }
                }
            }
            value[option] = option == QUIET ? ZERO : (total[QUIET] - total[option]) * refused[option];
            EACH(s, SIDES) value[option] += mass[option][s] * chance[option][s];
        }
        out[led] = choose(w, value, total[QUIET], share);
        if (w->mode != LEARN_TABLE) continue;

        EACH(option, 3) {
            Lanes theirs = rival[led] * (share[option] + w->slip);
            if (option != QUIET) asking[option][led] = theirs;
            EACH(s, SIDES) {
                weighted[option][led][s] = theirs * (1 - chance[option][s]);
                if (option == REMAINDER) continue;
                Lanes own = mass[option][s], quiet = last[option].shown[QUIET][s];
                EACH(call, CALLS)
                    credit(w, rows[option][s][call], own * theirs * (quiet - last[option].shown[call][s]),
                           own);
            }
        }
    }
    if (w->mode != LEARN_TABLE) return;

    over_leads(ways, weighted[QUIET], out);
    EACH(call, CALLS) {
        Lanes accepted[RANKS];
        over_leads(ways, weighted[call], accepted);
        EACH(card, RANKS) {
            Lanes mass = ZERO;
            EACH(led, RANKS) mass += ways[led * RANKS + card] * asking[call][led];
            Lanes refusing = mass * (1 - refused[call]), gain = accepted[card] - refusing;
            int row = rows_of(w, w->nodes + node->child[call], card)[ACCEPT];
            credit(w, row, table[card] * gain, table[card]);
            out[card] += refusing + w->mix[row] * gain;
        }
    }
}

/* The first two tricks. */

INLINE int valued_seat(const Walk *w) { return w->mode == LEARN_TABLE ? 1 - w->rival : w->rival; }

INLINE Lanes result(const Walk *w, int ending) {
    return w->mode == LEARN_TABLE ? 1 - paid(w, ending) : paid(w, ending);
}

/* The ways of giving suits to all six cards, by [the valued player's hand, other hand]. */
INLINE const float *ways_at(const Walk *w, const Node *node, int played) {
    int own = node->size[valued_seat(w)], other = node->size[1 - valued_seat(w)];
    return w->ways[6 - own - other][own < other] + played * HANDS[own] * HANDS[other];
}

static void add_mass(const float *ways, int hands, int others, const Lanes *reach, Lanes *out) {
    for (int hand = 0; hand < hands; hand += 4) { /* four sums at once keep the processor busy */
        Lanes sum[4] = {0};
        EACH(other, others)
            EACH(i, 4) sum[i] += ways[(hand + i) * others + other] * reach[other];
        EACH(i, 4) out[hand + i] += sum[i];
    }
}

static void showdown(const Walk *w, const Node *node, int played, const Lanes *reach, Lanes *out) {
    int seat = valued_seat(w), hands = HANDS[node->size[seat]], others = HANDS[node->size[1 - seat]];
    int by_hand = seat ? 1 : others, by_other = seat ? hands : 1;
    const float *ways = ways_at(w, node, played);
    const uint8_t *outcome = w->outcomes + node->showdown;
    Lanes weighted[36][3];
    EACH(other, others)
        EACH(i, 3) weighted[other][i] = reach[other] * result(w, w->for_game[i]);
    for (int hand = 0; hand < hands; hand += 4) {
        Lanes sum[4] = {0};
        EACH(other, others)
            EACH(i, 4)
                sum[i] += ways[(hand + i) * others + other] *
                          weighted[other][outcome[(hand + i) * by_hand + other * by_other]];
        EACH(i, 4) out[hand + i] = sum[i];
    }
}

static void walk(const Walk *w, int index, Memory **memory, int played, const Lanes *table,
                 const Lanes *rival, Lanes *out) {
    const Node *node = w->nodes + index;
    int valued = valued_seat(w), learns_table = w->mode == LEARN_TABLE;
    int values = HANDS[node->size[valued]], others = HANDS[node->size[1 - valued]];
    EACH(hand, values) out[hand] = ZERO;
    if (is_empty(table, HANDS[node->size[1 - w->rival]])) return;
    if (node->showdown >= 0) return showdown(w, node, played, learns_table ? rival : table, out);
    int is_rival = node->seat == w->rival;
    if (node->size[0] + node->size[1] == 2)
        return (is_rival ? rival_leads_last : table_leads_last)(w, node, ways_at(w, node, played), table,
                                                                rival, out);

    int size = node->size[node->seat], hands = HANDS[size], options = CALLS + (node->plays ? size : 0);
    const int32_t (*cards)[3][2] = (const int32_t (*)[3][2])w->cards + size * MOST_HANDS;
    if (!*memory) {
        size_t bytes = sizeof(Memory) + (is_rival ? hands * options * sizeof(Lanes) : 0);
        if (!(*memory = calloc(1, bytes))) abort();
    }
    Lanes(*regrets)[options] = (Lanes(*)[options])(*memory)->regrets;

    /* How often the mover takes each option, and the reach that this leaves. */
    Lanes share[hands][options], after[CALLS + RANKS][hands];
    const Lanes *before = is_rival ? rival : table;
    int spreads = !is_rival || learns_table, left = HANDS[size - node->plays];
#define TAKEN(hand, option) ((option) < CALLS ? node->calls : cards[hand][(option) - CALLS][0] >= 0)
#define AT(array, hand, option)                                                                              \
    ((option) < CALLS ? &array[option][hand]                                                                 \
                      : &array[CALLS + cards[hand][(option) - CALLS][0]][cards[hand][(option) - CALLS][1]])
    EACH(hand, hands) {
        Lanes scale = ZERO;
        if (is_rival) {
            EACH(option, options)
                if (TAKEN(hand, option))
                    scale += share[hand][option] =
                        larger(regrets[hand][option], ZERO) + TINY;
            scale = 1 / scale;
        }
        EACH(option, options)
            if (TAKEN(hand, option)) {
                int row = rows_of(w, node, hand)[option];
                share[hand][option] = is_rival ? share[hand][option] * scale : w->mix[row];
                Lanes with_slips = is_rival ? share[hand][option] + w->slip : slipping(w, row);
                if (spreads) *AT(after, hand, option) = before[hand] * with_slips;
            }
    }

    /* Each move's value. If the other player is being valued, these only add up. */
    int moves_itself = node->seat == valued, cards_played = 6 - node->size[0] - node->size[1];
    Lanes value[CALLS + RANKS][values], ended[CALLS + RANKS], mass[values];
    int ends = 0;
    EACH(move, CALLS + RANKS) {
        if (move < CALLS ? !node->calls : !node->plays) continue;
        int child = node->child[move];
        ended[move] = ZERO;
        if (child < 0) {
            ended[move] = result(w, child), ends = 1;
            EACH(hand, moves_itself && move >= CALLS ? left : values) value[move][hand] = ZERO;
            continue;
        }
        int then = move < CALLS ? played : w->with_card[(cards_played * 330 + played) * RANKS + move - CALLS];
        walk(w, child, &(*memory)->next[move], then, is_rival ? table : after[move],
             is_rival ? after[move] : rival, value[move]);
        if (!moves_itself)
            EACH(hand, values) out[hand] += value[move][hand];
    }
    if (!moves_itself) {
        if (!ends) return;
        Lanes ending[hands];
        EACH(hand, hands) {
            ending[hand] = ZERO;
            EACH(option, options)
                if (TAKEN(hand, option))
                    ending[hand] += *AT(after, hand, option) *
                                    ended[option < CALLS ? option : CALLS + cards[hand][option - CALLS][0]];
        }
        return add_mass(ways_at(w, node, played), values, others, ending, out);
    }

    EACH(hand, hands) mass[hand] = ZERO;
    if (ends || learns_table)
        add_mass(ways_at(w, node, played), values, others, learns_table ? rival : table, mass);
    EACH(hand, hands) {
        Lanes worth[options];
        EACH(option, options)
            if (TAKEN(hand, option)) {
                int move = option < CALLS ? option : CALLS + cards[hand][option - CALLS][0];
                worth[option] = *AT(value, hand, option) + ended[move] * mass[hand];
                if (learns_table) worth[option] -= w->costs[rows_of(w, node, hand)[option]] * mass[hand];
                if (w->mode == RESPOND)
                    out[hand] = larger(out[hand], worth[option]);
                else
                    out[hand] += share[hand][option] * worth[option];
            }
        EACH(option, options)
            if (TAKEN(hand, option)) {
                Lanes gain = worth[option] - out[hand];
                if (learns_table) credit(w, rows_of(w, node, hand)[option], table[hand] * gain, table[hand]);
                if (w->mode != LEARN_RIVAL) continue;
                Lanes regret = regrets[hand][option] + gain;
                regrets[hand][option] = regret * pick(regret > 0, ZERO + w->discount, ZERO + 0.5f);
            }
    }
}

/* The values of the rival's opening hands or, while the table learns, of the table's. */
void walk_hand(Walk *w, const Lanes *table, const Lanes *rival, Lanes *out) {
#ifdef __SSE__ /* Products of tiny reaches are very slow unless they are flushed to zero. */
    unsigned int control = _mm_getcsr();
    _mm_setcsr(control | 0x8040);
#endif
    walk(w, 0, &w->memory, 0, table, rival, out);
#ifdef __SSE__
    _mm_setcsr(control);
#endif
}

void forget(Memory *memory) {
    if (!memory) return;
    EACH(move, CALLS + RANKS) forget(memory->next[move]);
    free(memory);
}
