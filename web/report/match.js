document.body.append(document.querySelector('#report')?.textContent ?? '');
