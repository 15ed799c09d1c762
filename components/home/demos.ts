// Ordinary replay codes: put one after /replay/ to watch it with the controls.

export const MARS_DEMO = {
  label: "A Core War battle between Kopier and Zmieniacz",
  from: 3000,
  code:
    "AQIBAACO6CRwL4A8YRAZGR0gwFgkgABTlV7Wecl5iaq-GcX5CYW8Xl6h6moGyvoGoJZjjpGijYmXK5efkARBV1jLmCAnwUHYy5HFxcFZUNDC3MFIy4vXwCFXSAaxxCFI2NTQwhp0TkZqfmZCcnV4B0mYFIc4jgBgq6JxBMh13AoE9AcgwVjGBSD1DyjMHmGYGEDBUMAAjp__4Q",
};

export const BILLIARDS_DEMO = {
  label: "A frame of pool, played by the computer",
  from: 0,
  code:
    "AQMBAABSX2sgAAAIRYRAc9KNDIowDMEZFbK7aMAxzsDW6cynzwAMb0hRgFN6bIwDvK0eACjH3aMAtzsCxBmwiBaqpbqrRgH8IgPah-QVuACLCIEwyxyS9GAhMDUIgQ",
};
