#include "plugin/engine.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "base/unicode.h"

enum { LONGEST_LINE = 2000, LONGEST_COMMAND = 1022, RUN_NEXT = 1 };
enum { FOR_READING = 0, FOR_APPENDING = 2, FOR_APPENDING_UNBUFFERED = 3 };

static bw_syscall *engine;

/* The engine reads every argument as an intptr_t, and always all fifteen. */
#define ASK(ask, ...) bw_engine_forward(ask, (const intptr_t[BW_ASK_ARGUMENTS]){ __VA_ARGS__ })
#define AT(pointer) ((intptr_t)(pointer))

void bw_engine_attach(bw_syscall *syscall)
{
    engine = syscall;
}

intptr_t bw_engine_forward(intptr_t ask, const intptr_t arguments[BW_ASK_ARGUMENTS])
{
    const intptr_t *a = arguments;
    return engine(ask, a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11],
                  a[12], a[13], a[14]);
}

static void say_line(const char *chars, size_t length)
{
    bw_text line = { 0 };
    bw_text_format(&line, "BrainWorks: ");
    bw_text_append_printable(&line, chars, length < LONGEST_LINE ? length : LONGEST_LINE);
    bw_text_append(&line, "\n", 1);
    ASK(BW_ASK_PRINT, AT(line.chars));
    bw_text_free(&line);
}

void bw_say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)bw_imax(vsnprintf(NULL, 0, format, arguments), 0) + 1;
    va_end(arguments);
    char *text = bw_alloc(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    for (const char *line = text; *line;) {
        const size_t length = strcspn(line, "\n");
        say_line(line, length);
        line += length + (line[length] != '\0');
    }
    free(text);
}

static bw_engine_text fetch(bw_engine_call ask, intptr_t which)
{
    bw_engine_text text;
    text.chars[0] = '\0';
    ASK(ask, which, AT(text.chars), sizeof text.chars);
    return text;
}

void bw_cvar_declare(const char *name, const char *usual)
{
    ASK(BW_ASK_REGISTER_CVAR, 0, AT(name), AT(usual));
}

bw_engine_text bw_cvar(const char *name)
{
    return fetch(BW_ASK_READ_CVAR, AT(name));
}

int32_t bw_cvar_number(const char *name)
{
    const bw_engine_text text = bw_cvar(name);
    const long value = strtol(text.chars, NULL, 10);
    return value > INT32_MAX ? INT32_MAX : value < INT32_MIN ? INT32_MIN : (int32_t)value;
}

void bw_cvar_set(const char *name, const char *value)
{
    ASK(BW_ASK_SET_CVAR, AT(name), AT(value));
}

void bw_cvar_set_number(const char *name, int32_t value)
{
    char text[sizeof "-2147483648"];
    snprintf(text, sizeof text, "%d", value);
    bw_cvar_set(name, text);
}

bw_engine_text bw_engine_format(const char *format, ...)
{
    bw_engine_text text;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text.chars, sizeof text.chars, format, arguments);
    va_end(arguments);
    return text;
}

bw_engine_text bw_engine_words_from(int32_t first)
{
    bw_engine_text all = { "" };
    const int32_t count = bw_engine_word_count();
    size_t length = 0;
    for (int32_t i = first; i < count && length + 1 < sizeof all.chars; i++) {
        const bw_engine_text word = bw_engine_word(i);
        if (snprintf(all.chars + length, sizeof all.chars - length, "%s%s", i > first ? " " : "",
                     word.chars) > 0)
            length += strlen(all.chars + length);
    }
    return all;
}

int32_t bw_engine_word_count(void)
{
    return (int32_t)ASK(BW_ASK_WORD_COUNT, 0);
}

bw_engine_text bw_engine_word(int32_t index)
{
    return fetch(BW_ASK_WORD, index);
}

void bw_engine_run(const char *text)
{
    ASK(BW_ASK_RUN_TEXT, RUN_NEXT, AT(text));
}

bool bw_engine_read(const char *path, size_t limit, bw_bytes *out, bw_error *err)
{
    *out = (bw_bytes){ 0 };
    int32_t handle = 0;
    const int32_t size = (int32_t)ASK(BW_ASK_OPEN, AT(path), AT(&handle), FOR_READING);
    if (handle == 0)
        return BW_FAIL(err, "the engine cannot find %s", path);
    const bool fits = size >= 0 && (size_t)size <= limit;
    if (fits) {
        *out = (bw_bytes){ bw_alloc((size_t)size + 1, 1), (size_t)size };
        ASK(BW_ASK_READ, AT(out->data), size, handle);
    }
    ASK(BW_ASK_CLOSE, handle);
    return fits || BW_FAIL(err, "%s is larger than the limit of %zu bytes", path, limit);
}

int32_t bw_engine_list_files(const char *folder, const char *ending, char *names, int32_t size)
{
    return (int32_t)ASK(BW_ASK_LIST_FILES, AT(folder), AT(ending), AT(names), size);
}

int32_t bw_engine_clock_ms(void)
{
    return (int32_t)ASK(BW_ASK_CLOCK, 0);
}

int32_t bw_engine_take_slot(void)
{
    const int32_t slot = (int32_t)ASK(BW_ASK_TAKE_SLOT, 0);
    return slot < 0 ? BW_NONE : slot;
}

void bw_engine_free_slot(int32_t slot)
{
    ASK(BW_ASK_FREE_SLOT, slot);
}

void bw_engine_drop(int32_t slot, const char *reason)
{
    ASK(BW_ASK_DROP, slot, AT(reason));
}

bw_engine_text bw_engine_userinfo(int32_t slot)
{
    return fetch(BW_ASK_GET_USERINFO, slot);
}

void bw_engine_set_userinfo(int32_t slot, const char *userinfo)
{
    ASK(BW_ASK_SET_USERINFO, slot, AT(userinfo));
}

bw_engine_text bw_engine_configstring(int32_t index)
{
    return fetch(BW_ASK_GET_CONFIGSTRING, index);
}

bw_engine_text bw_engine_player_info(int32_t slot)
{
    return bw_engine_configstring(BW_PLAYER_CONFIGSTRINGS + slot);
}

void bw_engine_discard_messages(int32_t slot)
{
    char start[8];
    while ((int32_t)ASK(BW_ASK_NEXT_MESSAGE, slot, AT(start), sizeof start))
        continue;
}

void bw_engine_move(int32_t slot, const bw_engine_command *command)
{
    ASK(BW_ASK_MOVE, slot, AT(command));
}

void bw_engine_client_command(int32_t slot, const char *command)
{
    ASK(BW_ASK_CLIENT_COMMAND, slot, AT(command));
}

void bw_cvar_publish(const char *name, const char *usual, bw_cvar_audience audience)
{
    ASK(BW_ASK_REGISTER_CVAR, 0, AT(name), AT(usual), audience);
}

void bw_engine_print(const char *text)
{
    ASK(BW_ASK_PRINT, AT(text));
}

bw_engine_text bw_engine_server_info(void)
{
    bw_engine_text info = { "" };
    ASK(BW_ASK_GET_SERVER_INFO, AT(info.chars), sizeof info.chars);
    return info;
}

int32_t bw_engine_append_to(const char *path, bool is_unbuffered)
{
    int32_t file = 0;
    ASK(BW_ASK_OPEN, AT(path), AT(&file), is_unbuffered ? FOR_APPENDING_UNBUFFERED : FOR_APPENDING);
    return file;
}

void bw_engine_write(int32_t file, const char *text)
{
    ASK(BW_ASK_WRITE, AT(text), (intptr_t)strlen(text), file);
}

void bw_engine_close(int32_t file)
{
    ASK(BW_ASK_CLOSE, file);
}

void bw_engine_locate(const bw_engine_data *data)
{
    ASK(BW_ASK_LOCATE, AT(data->entities), data->entity_count, data->entity_stride,
        AT(data->players), data->player_stride);
}

void bw_engine_send(int32_t slot, const char *format, ...)
{
    char text[LONGEST_COMMAND + 1];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (length <= LONGEST_COMMAND)
        ASK(BW_ASK_SEND, slot, AT(text));
}

void bw_engine_set_configstring(int32_t index, const char *format, ...)
{
    bw_engine_text text;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text.chars, sizeof text.chars, format, arguments);
    va_end(arguments);
    ASK(BW_ASK_SET_CONFIGSTRING, index, AT(text.chars));
}

bw_engine_command bw_engine_last_command(int32_t slot)
{
    bw_engine_command command = { 0 };
    ASK(BW_ASK_LAST_COMMAND, slot, AT(&command));
    return command;
}

void bw_engine_link(bw_engine_entity *entity)
{
    ASK(BW_ASK_LINK, AT(entity));
}

void bw_engine_unlink(bw_engine_entity *entity)
{
    if (entity->linked)
        ASK(BW_ASK_UNLINK, AT(entity));
}

void bw_engine_set_brush_model(bw_engine_entity *entity, int32_t model)
{
    char name[sizeof "*-2147483648"];
    snprintf(name, sizeof name, "*%d", model);
    ASK(BW_ASK_SET_BRUSH_MODEL, AT(entity), AT(name));
}

void bw_engine_open_portal(bw_engine_entity *door)
{
    ASK(BW_ASK_OPEN_PORTAL, AT(door), true);
}
