#include <entracte/time/easing.hpp>

#include <cmath>
#include <numbers>

namespace entracte::ease {
namespace {

// The C library's cos and exp2 differ in their last bits between systems. These two series use only
// operations whose rounding IEEE 754 fixes. Neither takes a negative `x`.
double cosine(double x) {
  // Half of pi in two parts, so that taking off whole quarter turns loses nothing.
  constexpr double high = 1.57079632673412561417;
  constexpr double low = 6.07710050650619224932e-11;
  const int quarters = static_cast<int>(std::round(x / high));
  const double rest = x - quarters * high - quarters * low;
  // After an odd number of them, it is the series of the sine.
  const int odd = quarters % 2;
  double sum = 1;
  for (int n = 18 + odd; n > 1; n -= 2) sum = 1 - rest * rest / (n * (n - 1)) * sum;
  if (odd == 1) sum *= rest;
  return quarters % 4 == 1 || quarters % 4 == 2 ? -sum : sum;
}

double power_of_two(double x) {
  const int whole = static_cast<int>(std::round(x));
  const double rest = (x - whole) * std::numbers::ln2;
  double sum = 1;
  for (int n = 14; n > 0; --n) sum = 1 + rest / n * sum;
  return std::ldexp(sum, whole);
}

// Each family is defined once, as its "in" curve; the other two are reflections of it.
using Curve = double (*)(double);

double sine(double t) { return 1 - cosine(t * std::numbers::pi / 2); }
double quad(double t) { return t * t; }
double cubic(double t) { return t * t * t; }
double quart(double t) { return quad(quad(t)); }
double quint(double t) { return quart(t) * t; }
double expo(double t) { return (power_of_two(10 * t) - 1) / 1023; }
double circ(double t) { return 1 - std::sqrt(1 - t * t); }

double back(double t) {
  constexpr double overshoot = 1.70158;
  return t * t * ((overshoot + 1) * t - overshoot);
}

double elastic(double t) { return expo(t) * cosine((1 - t) * 20 * std::numbers::pi / 3); }

double bounce(double t) {
  // Four parabolas, each a quarter of the height of the one after it.
  const double x = (1 - t) * 2.75;
  if (x < 1) return 1 - quad(x);
  if (x < 2) return 0.25 - quad(x - 1.5);
  if (x < 2.5) return 0.0625 - quad(x - 2.25);
  return 0.015625 - quad(x - 2.625);
}

bool inside(float t) { return t > 0 && t < 1; }
float nearest_end(float t) { return t >= 1 ? 1.0F : 0.0F; }

float in(Curve curve, float t) { return inside(t) ? static_cast<float>(curve(t)) : nearest_end(t); }

float out(Curve curve, float t) {
  return inside(t) ? static_cast<float>(1 - curve(1.0 - t)) : nearest_end(t);
}

float in_out(Curve curve, float t) {
  if (!inside(t)) return nearest_end(t);
  return static_cast<float>(t < 0.5F ? curve(2.0 * t) / 2 : 1 - curve(2 - 2.0 * t) / 2);
}

}  // namespace

float linear(float t) { return inside(t) ? t : nearest_end(t); }

float in_sine(float t) { return in(sine, t); }
float out_sine(float t) { return out(sine, t); }
float in_out_sine(float t) { return in_out(sine, t); }

float in_quad(float t) { return in(quad, t); }
float out_quad(float t) { return out(quad, t); }
float in_out_quad(float t) { return in_out(quad, t); }

float in_cubic(float t) { return in(cubic, t); }
float out_cubic(float t) { return out(cubic, t); }
float in_out_cubic(float t) { return in_out(cubic, t); }

float in_quart(float t) { return in(quart, t); }
float out_quart(float t) { return out(quart, t); }
float in_out_quart(float t) { return in_out(quart, t); }

float in_quint(float t) { return in(quint, t); }
float out_quint(float t) { return out(quint, t); }
float in_out_quint(float t) { return in_out(quint, t); }

float in_expo(float t) { return in(expo, t); }
float out_expo(float t) { return out(expo, t); }
float in_out_expo(float t) { return in_out(expo, t); }

float in_circ(float t) { return in(circ, t); }
float out_circ(float t) { return out(circ, t); }
float in_out_circ(float t) { return in_out(circ, t); }

float in_back(float t) { return in(back, t); }
float out_back(float t) { return out(back, t); }
float in_out_back(float t) { return in_out(back, t); }

float in_elastic(float t) { return in(elastic, t); }
float out_elastic(float t) { return out(elastic, t); }
float in_out_elastic(float t) { return in_out(elastic, t); }

float in_bounce(float t) { return in(bounce, t); }
float out_bounce(float t) { return out(bounce, t); }
float in_out_bounce(float t) { return in_out(bounce, t); }

}  // namespace entracte::ease
