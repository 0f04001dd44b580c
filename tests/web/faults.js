// What is wrong with a page's width, labels, ids and contrast.
() => {
    const faults = [];
    if (document.documentElement.scrollWidth > innerWidth) faults.push("It scrolls sideways.");
    for (const control of document.querySelectorAll("input:not([type=hidden]), select, textarea")) {
        if (!control.labels.length && !control.ariaLabel) faults.push(`No label: ${control.name}`);
    }
    const ids = [...document.querySelectorAll("[id]")].map((each) => each.id);
    faults.push(...ids.filter((id, place) => ids.indexOf(id) !== place));
    const light = (colour) => colour.match(/[\d.]+/g).slice(0, 3)
        .map((part) => part / 255)
        .map((part) => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
        .reduce((sum, part, place) => sum + part * [0.2126, 0.7152, 0.0722][place], 0.05);
    for (const element of document.querySelectorAll("body *")) {
        const words = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
        if (!words || !element.checkVisibility()) continue;
        let ground = element;
        while (/^rgba/.test(getComputedStyle(ground).backgroundColor)) ground = ground.parentElement;
        const ink = light(getComputedStyle(element).color);
        const ratio = ink / light(getComputedStyle(ground).backgroundColor);
        if (Math.max(ratio, 1 / ratio) < 4.5) faults.push(`Faint: ${element.textContent}`);
    }
    return faults;
}
