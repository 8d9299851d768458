<corpus>
<s>Dear Mr. <person>Halvorsen</person>,</s>
<s>Hi <person>Temi</person>, thanks for turning this around so quickly.</s>
<s>Subject: Revised budget for <date>Q2 2025</date></s>
<s>Could we push our catch-up to <time>3:30 pm</time> <date>tomorrow</date>?</s>
<s>Best regards,</s>
<s><person>Annika Sjöberg</person> | Head of Procurement | <company>Nordvik Marine AB</company></s>
<s>I have copied in <person>Rashid</person>, who looks after our <country>Oman</country> accounts.</s>
<s>On <date>Tue, 14 Mar 2023</date> at <time>09:12</time>, <person>Colm Devaney</person> wrote:</s>
<s>I am out of the office until <date>6 January</date> with limited access to email.</s>
<s>For anything urgent, please contact Ms <person>Adeyemi</person> on extension 4417.</s>
<s>Please Do Not Reply To This Message</s>
<s>Ticket #88213: <product>Outlook</product> freezes when opening shared calendars</s>
<s>The customer says she was charged <money>$49.99</money> twice on <date>02/11/2024</date>.</s>
<s>We upgraded to <product>Windows 11</product> <date>last week</date> and the scanner has not worked since.</s>
<s>Thanks, <person>Joanna</person></s>
<s>Prof. <person>Lindqvist</person> has agreed to chair the panel in <city>Uppsala</city>.</s>
<s>Attached is the signed agreement between <company>Tolliver &amp; Crane LLP</company> and the <organization>University of Leeds</organization>.</s>
<s>Grandma lands at <place>Gatwick</place> at <time>ten past six</time>, can one of you collect her?</s>
<s>RE: FW: <company>Siemens</company> tender, questions due <date>Friday</date></s>
<s>Our <nationality>Portuguese</nationality> distributor is asking for a further <percent>8%</percent> off list price.</s>
<s>Does anyone on the team read <language>Korean</language> well enough to check this label?</s>
<s>Love to you and the kids, Auntie <person>Bea</person></s>
<s>The workshop will take <time>about three hours</time>, including a break.</s>
<s>Bill is attached for your records.</s>
<s><person>Mateusz</person>, can you own the follow-up with <company>Deloitte</company>?</s>
<s>Your mailbox has reached <quantity>48.5 GB</quantity> and will soon stop receiving messages.</s>
<s>Good morning Dr <person>Venkataraman</person>,</s>
<s>I spoke to <person>Gwen</person> <time>this morning</time> and she is happy with the wording.</s>
<s>Action Items and Next Steps</s>
<s>Minutes of the board meeting held on <date>21 September 2022</date></s>
<s>Present: <person>H. Mbeki</person>, <person>L. Fontaine</person>, <person>R. J. Stroud</person></s>
<s>Apologies were received from Councillor <person>Pritchard</person>.</s>
<s>Will you be at <event>Web Summit</event> <date>this year</date>? We have a stand near the entrance.</s>
<s>The <product>Excel</product> file you sent has a broken formula in column G.</s>
<s>Kind regards, <person>Fumiko Arai</person></s>
<s>Please loop in Legal and Human Resources before you reply.</s>
<s><company>Maersk</company> now expects the container to reach <city>Felixstowe</city> <date>nine days</date> late.</s>
<s>I finally read <work>The Remains of the Day</work>, and you were right about the ending.</s>
<s>Dad has two tickets for <team>Aston Villa</team> on <date>Saturday</date> if you fancy it.</s>
<s>We wrote to <organization>HMRC</organization> <date>three weeks ago</date> and have heard nothing.</s>
<s>Hello <person>Ignacio</person>, hope <city>Valparaíso</city> is treating you well.</s>
<s>Status changed from Pending to Resolved.</s>
<s>The outage lasted <time>47 minutes</time> and affected <percent>roughly 12%</percent> of users in <country>Canada</country>.</s>
<s>Invitation: Design review @ <date>Thu 9 May</date> <time>11:00</time></s>
<s>Let me know whether <product>Zoom</product> or <product>Microsoft Teams</product> suits you better.</s>
<s>Cheers, <person>Dougie</person></s>
<s>I'm delighted to announce that <person>Shirin Daneshvari</person> joins us from <company>Unilever</company> on <date>1 October</date>.</s>
<s>Sorry for the slow reply, I was off with <condition>flu</condition> for most of <date>last week</date>.</s>
<s>Mark the box at the bottom of page 3 and return the form.</s>
<s>Their quote came in at <money>EUR 18,400</money>, which is well over what <person>Henrik</person> approved.</s>
<s><company>Pellworth Holdings Ltd</company> is registered in <country>England</country> and <country>Wales</country> under number 0448213.</s>
<s>Can you book a room for six from <time>2</time> to <time>4 pm</time>?</s>
<s>To: <person>Wei Ling Tan</person>; <person>Oskar Brandt</person></s>
<s>Cc: <person>Delgado</person>, <person>Marisol</person></s>
<s>Yours faithfully,</s>
<s>The auditors from <company>KPMG</company> will be on site for <date>two days</date>.</s>
<s>Steps to reproduce: open <product>Firefox</product>, log in, click Export.</s>
<s>Tell <person>Noor</person> I still have her casserole dish.</s>
<s>Your subscription to <product>Adobe Acrobat</product> renews on <date>March 3, 2026</date> at <money>$239.88</money>.</s>
<s>Is Professor <person>Achterberg</person>'s lecture being recorded?</s>
<s>As discussed <date>yesterday</date>, the pilot will start in <country>Kenya</country> and extend to <country>Uganda</country> in <date>the spring</date>.</s>
<s>Reminder: timesheets are due <date>every Monday</date> by <time>10am</time>.</s>
<s>I've put <money>£60</money> in your account for <person>Alfie</person>'s school trip.</s>
<s>Senior Vice President, Global Operations</s>
<s>The pallet weighs <quantity>340 kg</quantity>, so we will need a truck with a tail lift.</s>
<s><person>Kowalczyk</person> disagrees, and frankly I think he has a point.</s>
<s>We applied to the <organization>Wellcome Trust</organization> for <money>just under £400,000</money>.</s>
<s>Are you coming home for <date>Christmas</date> or staying in <city>Toronto</city>?</s>
<s>Dear Sir or Madam,</s>
<s>Escalated to tier 2 by <person>Precious</person> at <time>16:48</time>.</s>
<s>Warm wishes from all of us at <company>Juniper Lane Bakery</company></s>
<s>Subject: Farewell drinks for <person>Ottoline</person></s>
<s>We'll meet in the lobby of the <place>Chrysler Building</place> and walk over together.</s>
<s>Revenue in <place>Southeast Asia</place> grew <percent>14 per cent</percent> over <date>the past twelve months</date>.</s>
<s>This message and any attachments are confidential and intended solely for the addressee.</s>
<s>Rev. <person>Tomlinson</person> can do the christening on <date>the second Sunday in June</date>.</s>
<s>A reporter from the <organization>Financial Times</organization> has asked for comment by <time>5 p.m.</time></s>
<s>Hey <person>Zach</person>, quick one: who has the admin password for <product>Jira</product>?</s>
<s>I drove <quantity>212 miles</quantity> in total and have claimed for those only.</s>
<s>Grant access to the shared folder when you get a chance.</s>
<s>The <nationality>Japanese</nationality> delegation arrives <date>Wednesday</date> and leaves for <city>Munich</city> <date>two days later</date>.</s>
<s>Mum turns <date>70</date> in <date>April</date> and we want to surprise her.</s>
<s>Best, <person>K. Nandakumar</person></s>
<s>Unfortunately Mr <person>Szabo</person> is no longer with the firm.</s>
<s>Could <person>Lucía</person> and <person>Bram</person> each prepare a couple of slides?</s>
<s>Payment terms were extended from <date>30 days</date> to <date>45 days</date>.</s>
<s>Quarter Close Checklist</s>
<s>We have migrated <percent>nearly 90%</percent> of the records into <product>Salesforce</product>.</s>
<s>I'll be working from the <city>Singapore</city> office <date>next month</date>, so expect replies at odd hours.</s>
<s>Error 502 appears after I press Submit.</s>
<s>Your case has been assigned to <person>Dmitri Volkonsky</person>.</s>
<s>Did Uncle <person>Ferdie</person> ever sell that old <product>Land Rover Defender</product>?</s>
<s>Lunch is booked at <company>Trattoria Bellini</company> for <time>12:45</time>.</s>
<s>Many thanks in advance for your help.</s>
<s>Subject: <event>Hannover Messe</event> travel and hotels</s>
<s>Judge <person>Amundsen</person> has adjourned the hearing until <date>Nov. 18</date>.</s>
<s>We need the manual in <language>German</language>, <language>Polish</language> and <language>Czech</language> before launch.</s>
<s>If <company>Oracle</company> won't move on price, we should look seriously at <product>PostgreSQL</product>.</s>
<s>Just landed, will ring you in <time>half an hour</time>.</s>
<s>All the best, <person>Tobias</person> and <person>Renée</person></s>
<s>Frank feedback is welcome, so please don't hold back.</s>
<s>The deposit of <money>1,500 euros</money> was returned on <date>2024-07-19</date>.</s>
<s>Following guidance from the <organization>Information Commissioner's Office</organization>, we have updated our privacy notice.</s>
<s>Miss <person>Faraday</person> says the class will be back from the <place>Natural History Museum</place> by <time>3.15</time>.</s>
<s>Nobody told <person>Xavier</person> that the venue had changed.</s>
<s>Our warehouse in <city>Reno</city>, <place>Nevada</place> is closed <date>today</date> because of snow.</s>
<s>I can offer <date>Monday</date> <time>afternoon</time> or any time on <date>the 17th</date>.</s>
<s>Hiya <person>Mags</person>, how did the move go?</s>
<s>The attachment was <quantity>35 MB</quantity>, so I've put it on <product>Google Drive</product> instead.</s>
<s>With sincere condolences, <person>Ibrahim Al-Sayegh</person></s>
<s><company>Lufthansa</company> cancelled my connection and I'm stuck at <place>Frankfurt Airport</place> <time>overnight</time>.</s>
<s>Please welcome our new intern, <person>Thandeka</person>, who studies economics at <organization>Stellenbosch University</organization>.</s>
<s>Can you confirm that rooms 4 and 5 are free?</s>
<s>Ms. <person>Guerrero</person> proposed a <percent>3.5%</percent> increase; Mr. <person>Whitlock</person> seconded.</s>
<s>We watched <work>Paddington 2</work> with the twins <time>last night</time>.</s>
<s>Dear <person>Hyun-woo</person> and <person>Clara</person>,</s>
<s>It has been <date>almost a decade</date> since we shared that freezing flat in <city>Aberdeen</city>.</s>
<s>Thanks Again and Welcome Aboard</s>
<s>Invoice 7731 from <company>Castellan Freight Inc.</company> is still showing as unpaid.</s>
<s>The ceremony will be a <nationality>Hindu</nationality> one, followed by dinner by the <place>Thames</place>.</s>
<s>Stand-up moves to <time>9:15</time> starting <date>next Monday</date>.</s>
<s>I asked Dr. <person>Moreau</person> for a reference and she said yes straight away.</s>
<s>Have you tried clearing the cache and restarting the router?</s>
<s><person>Pádraig</person> ran the <event>Dublin Marathon</event> in <time>under four hours</time>!</s>
<s>Regards, <person>Esther M. Goldblatt</person>, Partner, <company>Goldblatt Reyes LLC</company></s>
<s>Our supplier in <city>Shenzhen</city> shuts for <date>two weeks</date> in <date>February</date>.</s>
<s>User cannot print from <product>Word</product> after the update installed on <date>10/08</date>.</s>
<s>See my comments inline below.</s>
<s>The <organization>European Commission</organization> consultation closes at <time>midnight</time>.</s>
<s>Would <time>8 am</time> be too early for <person>Kalani</person> in <place>Hawaii</place>?</s>
<s>Subject: Your <company>Amazon</company> order has shipped</s>
<s><person>Jo</person> - fine by me, go ahead.</s>
<s>We are <percent>about 20 percent</percent> behind plan, mostly because the <company>Tesco</company> rollout slipped.</s>
<s>Your cousin <person>Anselm</person> has got engaged to a lovely <nationality>Brazilian</nationality> vet.</s>
<s>The new desks are <quantity>160 cm</quantity> wide and will be fitted <date>over the weekend</date>.</s>
<s>Captain <person>Rourke</person> sends his thanks to everyone who helped.</s>
<s>I've forwarded your complaint to the <organization>Financial Ombudsman Service</organization>.</s>
<s>Talk soon, <person>Vik</person></s>
<s>Apologies, I hit Send too early.</s>
<s>Between <date>2019</date> and <date>2022</date> the account was handled by <person>Ngozi Eze</person>.</s>
<s>We're renting a cottage near <place>Loch Lomond</place> and there is a spare bed.</s>
<s>The <product>Slack</product> integration stopped posting alerts at <time>02:30 UTC</time>.</s>
<s>Could you chase <company>DHL</company>? The samples should have been here on <date>Thursday</date>.</s>
<s>Agenda Item 4: Any Other Business</s>
<s><person>Yusuf</person>'s estimate was <money>$1.2 million</money>, mine is a little higher.</s>
<s>I am writing to give <date>one month</date>'s notice of my resignation.</s>
<s>Greetings from sunny <country>Malta</country>!</s>
<s>The choir is doing <work>Messiah</work> again, and <person>Hilary</person> has a solo.</s>
<s>Our contact at the <organization>Ministry of Transport</organization> is a Mr <person>Bajwa</person>.</s>
<s>We aim to answer every request within <time>24 hours</time>.</s>
<s>No action is required on your part.</s>
<s>The server room hit <quantity>34°C</quantity> before anybody noticed.</s>
<s>From: <person>Beatriz Carvalho</person></s>
<s>Sent: <date>Friday, August 12, 2022</date> <time>4:07 PM</time></s>
<s><company>Hoffmann Werkzeuge GmbH</company> has accepted the revised delivery schedule.</s>
<s>Sue them if you must, but try a polite letter first.</s>
<s>Coach <person>Brannigan</person> wants the <team>Westfield Rovers</team> under-tens there by <time>quarter to nine</time>.</s>
<s>I'd rather wait until <person>Odile</person> is back from <country>Senegal</country>.</s>
<s>A credit of <money>₹2,400</money> will appear on your statement within <date>five working days</date>.</s>
<s>Looking forward to hearing from you.</s>
<s>The interview will be conducted partly in <language>Spanish</language>.</s>
<s>Lots of love, <person>Nell</person> xx</s>
<s>We lost the <city>Denver</city> bid to <company>Accenture</company> by a whisker.</s>
<s>My <product>Kindle Paperwhite</product> arrived with a cracked screen, order 114-99820.</s>
<s>Dear Members of the Selection Committee,</s>
<s>Senator <person>Villanueva</person>'s office has confirmed <date>July 9th</date>.</s>
<s>Remind <person>Arjun</person> that the fire drill is <time>this afternoon</time>.</s>
<s>The neighbours on <place>Alder Close</place> have clubbed together for a skip.</s>
<s>Only <percent>0.7 percent</percent> of messages bounced.</s>
<s>Version 3 replaces all earlier drafts.</s>
<s><person>Abernathy</person> and <person>Cho</person> will review; <person>Farouk</person> signs off.</s>
<s>Tuition at <organization>Boston College</organization> goes up again in <date>the fall</date>.</s>
<s>We can hold the price of <money>CHF 780</money> until <date>31.12.2025</date>.</s>
<s>Respectfully, Sgt. <person>Dale Hutchins</person></s>
<s>Take the lift to the third floor and ask for Reception.</s>
<s>Is there any chance of swapping my <date>Sunday</date> shift with <person>Kez</person>?</s>
<s>Backups to <product>Azure</product> have failed <date>three nights</date> running.</s>
<s>The <nationality>Dutch</nationality> and <nationality>Belgian</nationality> teams will report to <person>Maaike</person> from now on.</s>
<s>I left the keys with Mrs <person>Dimitriou</person> at number 12.</s>
<s><company>Stripe</company> takes <percent>2.9%</percent> plus <money>30 cents</money> on each payment.</s>
<s>It's only <quantity>6 km</quantity> from the station, so a taxi won't cost much.</s>
<s>Thank you, <person>Rosalind</person>, that's exactly what I needed.</s>
<s>Closing this ticket as a duplicate of 5520.</s>
<s>In <date>FY2024</date> we donated <money>£12k</money> to <organization>Shelter</organization>.</s>
<s>Dear Ms <person>Quiroga</person>, thank you for your letter of <date>3 May</date>.</s>
<s><person>Lachlan</person> has the projector, I have the cables.</s>
<s>Subject: Renewal of the <company>Aviva</company> policy</s>
<s>With best wishes for a speedy resolution,</s>
<s>Since <company>Kestrel Optics plc</company> bought us, every purchase over <money>£500</money> needs two signatures.</s>
<s><product>Dropbox</product> says it is syncing but nothing changes.</s>
<s>Yours ever, <person>Cordelia</person></s>
<s>Is <person>Nnamdi</person> dialling in from <city>Lagos</city> or coming in person?</s>
<s>Our Privacy Policy Has Changed</s>
<s>President <person>Aldana</person> will address staff at <time>1 pm</time>.</s>
<s>I owe you an apology for what I said at <person>Greta</person>'s dinner.</s>
<s>The <organization>Teamsters</organization> have asked to reopen talks <date>early next year</date>.</s>
<s>Afternoon all, the car park on <place>Brunswick Street</place> reopens <date>Monday</date>.</s>
<s>Take care, <person>Moshe</person></s>
<s>We've shortlisted <person>Petrakis</person>, <person>Lund</person> and <person>Osei</person>.</s>
<s>Response rates in <country>Finland</country> fell to <percent>41%</percent>.</s>
<s>Thanks a million, <person>Shu Fen</person>.</s>
<s>Please quote your reference in all correspondence.</s>
</corpus>
