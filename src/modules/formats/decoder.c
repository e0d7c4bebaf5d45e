#include "decoder.h"

#include "platform/file_system.h"

#define ZLIB_CONST
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#define CCZ_HEADER_SIZE 16

bool media_image_fail(media_image *image, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(image->problem, sizeof image->problem, format, arguments);
  va_end(arguments);
  return false;
}

bool media_image_refuse(media_image *image, const char *what) {
  return media_image_fail(image, "it is %s, which Coir does not decode; export it as PNG", what);
}

bool media_image_make_pixels(media_image *image, uint32_t width, uint32_t height) {
  if (!width || !height) return media_image_fail(image, "the image has no pixels");
  if (width > COIR_MAX_IMAGE_SIDE || height > COIR_MAX_IMAGE_SIDE) {
    return media_image_fail(image, "the image is too large: %u by %u pixels, past the limit of %d a side", width,
                            height, COIR_MAX_IMAGE_SIDE);
  }
  image->width = width;
  image->height = height;
  if (!image->runtime) {
    image->pixels = malloc((size_t)width * height * sizeof(coir_color));
  } else if ((image->texture = coir_texture_new(image->runtime, (int)width, (int)height, image->path))) {
    image->pixels = coir_texture_edit(image->texture);
  }
  return image->pixels || media_image_fail(image, "out of memory");
}

// Rounded so that multiplying again gives the file's own value.
static uint8_t divided(unsigned color, unsigned alpha) {
  return color < alpha ? (uint8_t)((color * 255 + alpha / 2) / alpha) : 255;
}

void media_image_divide_by_alpha(media_image *image) {
  for (coir_color *p = image->pixels; p < image->pixels + (size_t)image->width * image->height; p++) {
    if (p->a > 0 && p->a < 255) *p = (coir_color){divided(p->r, p->a), divided(p->g, p->a), divided(p->b, p->a), p->a};
  }
}

void media_image_free(media_image *image) {
  if (!image->texture) free(image->pixels);
  coir_release(image->texture);
  image->texture = NULL;
  image->pixels = NULL;
}

bool media_image_save(const coir_texture *texture, const char *path, bool (*write)(const coir_texture *, FILE *)) {
  char place[COIR_PATH_SIZE];
  if (!coir_texture_pixels(texture) || !coir_file_prepare_change(coir_runtime_of(texture), path, place)) return false;
  FILE *file = coir_disk_create(place);
  bool saved = file && write(texture, file);
  if (file && fclose(file) != 0) saved = false;
  return saved || coir_fail(coir_runtime_of(texture), "cannot write %s: %s", path, strerror(errno));
}

// The first row that fits counts.
static const struct format {
  signature mark;
  bool (*decode)(media_image *image, byte_span file);
  const char *refused_as;
} FORMATS[] = {{SIGNATURE_ROW(12, "CgBI"), NULL, "a PNG in Apple's own variant of the format"},
               {SIGNATURE_ROW(0, "\x89PNG"), media_decode_png, NULL},
               {SIGNATURE_ROW(0, "\xFF\xD8"), media_decode_jpeg, NULL},
               {SIGNATURE_ROW(8, "WEBP"), media_decode_webp, NULL},
               {SIGNATURE_ROW(0, "PVR\3"), media_decode_pvr3, NULL},
               {SIGNATURE_ROW(44, "PVR!"), media_decode_pvr2, NULL},
               {SIGNATURE_ROW(0, "CCZp"), NULL, "an encrypted CCZ file"},
               {SIGNATURE_ROW(0, "\3RVP"), NULL, "a big-endian PVR texture"},
               {SIGNATURE_ROW(0, "PKM 1"), NULL, "an ETC1 texture (PKM)"},
               {SIGNATURE_ROW(0, "PKM 2"), NULL, "an ETC2 texture (PKM)"},
               {SIGNATURE_ROW(0, "\x13\xAB\xA1\x5C"), NULL, "an ASTC texture"},
               {SIGNATURE_ROW(0, "DDS "), NULL, "a DDS texture (S3TC or the like)"},
               {SIGNATURE_ROW(0, "\xABKTX"), NULL, "a KTX texture (ATITC, ETC, ASTC or the like)"},
               {SIGNATURE_ROW(0, "II*\0"), media_decode_tiff, NULL},
               {SIGNATURE_ROW(0, "MM\0*"), media_decode_tiff, NULL},
               {SIGNATURE_ROW(0, "GIF8"), NULL, "a GIF image"},
               {SIGNATURE_ROW(0, "BM"), NULL, "a BMP image"},
               {SIGNATURE_ROW(0, "8BPS"), NULL, "a Photoshop document (PSD)"},
               {SIGNATURE_ROW(4, "ftyp"), NULL, "an AVIF or HEIC image"},
               // TGA has no signature: these are its kinds of image.
               {SIGNATURE_ROW(1, "\1\1\0"), NULL, "a TGA image"},
               {SIGNATURE_ROW(1, "\0\2\0"), NULL, "a TGA image"},
               {SIGNATURE_ROW(1, "\0\3\0"), NULL, "a TGA image"},
               {SIGNATURE_ROW(1, "\1\11\0"), NULL, "a TGA image"},
               {SIGNATURE_ROW(1, "\0\12\0"), NULL, "a TGA image"},
               {SIGNATURE_ROW(1, "\0\13\0"), NULL, "a TGA image"}};

static bool decode_unpacked(media_image *image, byte_span file) {
  for (const struct format *format = FORMATS; format < FORMATS + sizeof FORMATS / sizeof *FORMATS; format++) {
    if (!bytes_have(file, format->mark)) continue;
    return format->decode ? format->decode(image, file) : media_image_refuse(image, format->refused_as);
  }
  return media_image_fail(image, "it is not a PNG, JPEG, WebP, TIFF or PVR image");
}

// The size that a file declares may be false, so the room grows with what does come out.
static const char *unpack(z_stream *stream, uint8_t **output) {
  for (size_t room = 4 * (size_t)stream->avail_in + 4096; stream->total_out < COIR_MAX_IMAGE_FILE; room *= 2) {
    if (room > COIR_MAX_IMAGE_FILE) room = COIR_MAX_IMAGE_FILE;
    uint8_t *larger = realloc(*output, room);
    if (!larger) return "out of memory";
    *output = larger;
    stream->next_out = larger + stream->total_out;
    stream->avail_out = (uInt)(room - stream->total_out);
    int status = inflate(stream, Z_FINISH);
    if (status == Z_STREAM_END) return NULL;
    if (status != Z_BUF_ERROR) return status == Z_MEM_ERROR ? "out of memory" : "its compressed data is damaged";
    if (stream->avail_out) return "its compressed data is cut short";
  }
  return "unpacked, it is larger than the limit for an image";
}

static bool decode_packed(media_image *image, byte_span packed) {
  enum { ZLIB_OR_GZIP = 32 };
  z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.length};
  uint8_t *output = NULL;
  const char *problem = inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP) ? "out of memory" : unpack(&stream, &output);
  bool done =
      problem ? media_image_fail(image, "%s", problem) : decode_unpacked(image, (byte_span){output, stream.total_out});
  inflateEnd(&stream);
  free(output);
  return done;
}

bool media_image_decode(media_image *image, byte_span file) {
  if (file.length > COIR_MAX_IMAGE_FILE) return media_image_fail(image, "it is larger than the limit for an image");
  bool is_zlib = bytes_number(file, 0, 1) == 0x78 && (0x7800 + bytes_number(file, 1, 1)) % 31 == 0;
  if (is_zlib || bytes_have(file, SIGNATURE(0, "\x1F\x8B"))) return decode_packed(image, file);
  if (!bytes_have(file, SIGNATURE(0, "CCZ!"))) return decode_unpacked(image, file);
  if (bytes_number(file, 4, 2) != 0) return media_image_refuse(image, "a CCZ file that is not compressed with zlib");
  return decode_packed(image, bytes_after(file, CCZ_HEADER_SIZE));
}
