#include "lab/runner.h"

#include <assert.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A few matches in hand for each thread keep it busy while a long one holds up the queue. */
enum { SLOTS_PER_JOB = 4, PULSE_NS = 50000000, SECOND_NS = 1000000000, STACK_BYTES = 8 << 20 };

/** A match belongs to the caller until it is planned, then to one worker until it is done. */
typedef struct slot {
    bw_fixture fixture;
    bw_outcome outcome;
    void *state; /**< The observer's. */
    bool supplied, done, failed;
    bw_error err;
} slot;

typedef struct runner {
    const bw_run_def *def;
    slot *slots; /**< A ring, by number. */
    int32_t window;
    pthread_mutex_t lock; /**< Guards `planned`, `claimed` and each slot's `done`. */
    pthread_cond_t work, result;
    int64_t planned, claimed, taken;
    bw_next_match last_plan;
    atomic_bool ending;
} runner;

/** A match as it is played. */
typedef struct watched_match {
    const bw_observer *observer;
    void *state;
    bw_scorer *scorer;
    bw_match *match;
} watched_match;

static slot *slot_of(const runner *run, int64_t number)
{
    return &run->slots[number % run->window];
}

static void take_event(void *context, const bw_event *event)
{
    const watched_match *watched = context;
    bw_scorer_event(watched->scorer, watched->match ? bw_match_snapshot(watched->match) : NULL,
                    event);
    if (watched->state && watched->observer->event)
        watched->observer->event(watched->state, watched->match, event);
}

static void play(const runner *run, slot *job)
{
    const bw_fixture *fixture = &job->fixture;
    const bw_observer *observer = &run->def->observer;
    watched_match watched = { observer, job->state, bw_scorer_create(fixture, &job->outcome),
                              NULL };
    const bw_match_def def = { .tables = fixture->tables,
                               .level = fixture->level,
                               .nav = fixture->nav,
                               .roster = &fixture->roster,
                               .duration_ms = fixture->duration_ms,
                               .seed = fixture->seed,
                               .sink = { take_event, &watched, .skips_tracers = true },
                               .taste = fixture->taste };
    job->failed = !bw_match_create(&def, &watched.match, &job->err);
    while (!job->failed && !atomic_load_explicit(&run->ending, memory_order_relaxed)) {
        if (bw_match_is_over(watched.match)) {
            bw_scorer_finish(watched.scorer, watched.match);
            if (watched.state && observer->end)
                observer->end(watched.state, watched.match);
            break;
        }
        bw_match_step(watched.match);
        bw_scorer_tick(watched.scorer, bw_match_snapshot(watched.match));
        if (watched.state && observer->tick)
            observer->tick(watched.state, watched.match);
    }
    bw_match_destroy(watched.match);
    bw_scorer_destroy(watched.scorer);
}

static void *work(void *context)
{
    runner *run = context;
    pthread_mutex_lock(&run->lock);
    while (!atomic_load(&run->ending)) {
        if (run->claimed == run->planned) {
            pthread_cond_wait(&run->work, &run->lock);
            continue;
        }
        slot *job = slot_of(run, run->claimed++);
        pthread_mutex_unlock(&run->lock);
        if (!job->supplied)
            play(run, job);
        pthread_mutex_lock(&run->lock);
        job->done = true;
        pthread_cond_signal(&run->result);
    }
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

static void prepare(const runner *run, slot *job)
{
    const bw_run_def *def = run->def;
    job->outcome = bw_outcome_make(&job->fixture);
    bw_supply supply = BW_SUPPLY_PLAY;
    if (def->supplier.supply)
        supply = def->supplier.supply(def->supplier.context, run->planned, &job->fixture,
                                      &job->outcome, &job->err);
    job->supplied = supply != BW_SUPPLY_PLAY;
    job->failed = supply == BW_SUPPLY_FAILED;
    if (!job->supplied && def->observer.begin && job->fixture.variant >= 0)
        job->state = def->observer.begin(def->observer.context, run->planned, &job->fixture);
}

static void plan_ahead(runner *run)
{
    const bw_planner *planner = &run->def->planner;
    if (run->last_plan == BW_PLAN_WAIT && run->taken == run->planned)
        run->last_plan = BW_PLAN_PLAY;
    while (run->last_plan == BW_PLAN_PLAY && run->planned - run->taken < run->window) {
        slot *job = slot_of(run, run->planned);
        memset(job, 0, sizeof *job);
        run->last_plan = planner->plan(planner->context, run->planned, &job->fixture);
        if (run->last_plan != BW_PLAN_PLAY)
            return;
        prepare(run, job);
        pthread_mutex_lock(&run->lock);
        run->planned++;
        pthread_cond_signal(&run->work);
        pthread_mutex_unlock(&run->lock);
    }
}

/** Waits a short while at most. */
static bool await(runner *run, const slot *job)
{
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_nsec += PULSE_NS;
    until.tv_sec += until.tv_nsec / SECOND_NS;
    until.tv_nsec %= SECOND_NS;
    pthread_mutex_lock(&run->lock);
    int waited = 0;
    while (!job->done && waited == 0)
        waited = pthread_cond_timedwait(&run->result, &run->lock, &until);
    const bool done = job->done;
    pthread_mutex_unlock(&run->lock);
    return done;
}

static void release(runner *run, bool counts)
{
    const bw_observer *observer = &run->def->observer;
    slot *job = slot_of(run, run->taken++);
    if (job->state)
        observer->collect(observer->context, job->state, counts);
    bw_outcome_free(&job->outcome);
}

static bool coordinate(runner *run, bw_error *err)
{
    const bw_run_def *def = run->def;
    bool going = true;
    while (going) {
        plan_ahead(run);
        if (run->taken == run->planned)
            break;
        const slot *job = slot_of(run, run->taken);
        if (await(run, job)) {
            if (job->failed)
                return BW_FAIL(err, "%s", job->err.message);
            going =
                def->planner.take(def->planner.context, run->taken, &job->fixture, &job->outcome);
            release(run, true);
        }
        going = going && (!def->pulse || def->pulse(def->pulse_context, run->taken));
    }
    return true;
}

/** Returns how many started: a run that is allowed fewer threads than it asked for is only slower.
 * They leave signals to the caller's thread. */
static int32_t start_workers(runner *run, pthread_t *threads)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int32_t count = 0;
    while (count < run->def->jobs && pthread_create(&threads[count], &attributes, work, run) == 0)
        count++;
    pthread_attr_destroy(&attributes);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return count;
}

static void stop_workers(runner *run, const pthread_t *threads, int32_t count)
{
    pthread_mutex_lock(&run->lock);
    atomic_store(&run->ending, true);
    pthread_cond_broadcast(&run->work);
    pthread_mutex_unlock(&run->lock);
    for (int32_t i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
}

bool bw_run(const bw_run_def *def, bw_error *err)
{
    assert(def->jobs >= 1 && def->jobs <= BW_MAX_JOBS);
    runner run = { .def = def, .window = SLOTS_PER_JOB * def->jobs };
    run.slots = BW_NEW(slot, run.window);
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_mutex_init(&run.lock, NULL);
    pthread_cond_init(&run.work, NULL);
    pthread_cond_init(&run.result, &steady);
    pthread_condattr_destroy(&steady);

    pthread_t threads[BW_MAX_JOBS];
    const int32_t count = start_workers(&run, threads);
    const bool ok = count > 0 ? coordinate(&run, err) : BW_FAIL(err, "cannot start a thread");
    stop_workers(&run, threads, count);
    while (run.taken < run.planned)
        release(&run, false);

    pthread_cond_destroy(&run.result);
    pthread_cond_destroy(&run.work);
    pthread_mutex_destroy(&run.lock);
    free(run.slots);
    return ok;
}
